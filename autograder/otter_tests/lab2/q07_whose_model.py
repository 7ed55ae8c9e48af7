from otter.test_files import test_case

OK_FORMAT = False

name = "q07_whose_model"
points = [0, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'whose_model')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """One loss on four scales"""
    from marking import lab
    lab.check(env, 'whose_model')
