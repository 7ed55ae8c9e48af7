from otter.test_files import test_case

OK_FORMAT = False

name = "q06_spruce_fit"
points = [0, 1.5, 1.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'spruce_fit')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The fit with the lowest mean log loss"""
    from marking import lab
    lab.check(env, 'spruce_fit', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The fit with the lowest mean log loss"""
    from marking import lab
    lab.check_or_slip(env, 'spruce_fit', 0)
