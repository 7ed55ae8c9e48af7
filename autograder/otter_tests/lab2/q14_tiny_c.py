from otter.test_files import test_case

OK_FORMAT = False

name = "q14_tiny_c"
points = [0, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'tiny_c')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """What a heavy penalty leaves"""
    from marking import lab
    lab.check(env, 'tiny_c')
