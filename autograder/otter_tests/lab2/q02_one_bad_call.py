from otter.test_files import test_case

OK_FORMAT = False

name = "q02_one_bad_call"
points = [0, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'one_bad_call')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """What a confident mistake costs"""
    from marking import lab
    lab.check(env, 'one_bad_call')
