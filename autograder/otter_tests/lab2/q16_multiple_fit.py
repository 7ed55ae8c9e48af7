from otter.test_files import test_case

OK_FORMAT = False

name = "q16_multiple_fit"
points = [0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'multiple_fit')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The fit on log diameter and storm severity"""
    from marking import lab
    lab.check(env, 'multiple_fit', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The fit on log diameter and storm severity"""
    from marking import lab
    lab.check_or_slip(env, 'multiple_fit', 0)
