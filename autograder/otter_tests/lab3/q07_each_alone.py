from otter.test_files import test_case

OK_FORMAT = False

name = "q07_each_alone"
points = [0, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'each_alone')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """Why standardizing helps"""
    from marking import lab
    lab.check(env, 'each_alone')
