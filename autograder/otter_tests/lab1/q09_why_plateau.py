from otter.test_files import test_case

OK_FORMAT = False

name = "q09_why_plateau"
points = [0, 4]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'why_plateau')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The height of the plateau"""
    from marking import lab
    lab.check(env, 'why_plateau')
