from otter.test_files import test_case

OK_FORMAT = False

name = "q16_far_fit"
points = [0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'far_fit')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The run from [6, 3]"""
    from marking import lab
    lab.check(env, 'far_fit', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The run from [6, 3]"""
    from marking import lab
    lab.check_or_slip(env, 'far_fit', 0)
