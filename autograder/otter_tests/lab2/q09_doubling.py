from otter.test_files import test_case

OK_FORMAT = False

name = "q09_doubling"
points = [0, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'doubling')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The slope as a ratio of odds"""
    from marking import lab
    lab.check(env, 'doubling')
