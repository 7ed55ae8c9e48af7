from otter.test_files import test_case

OK_FORMAT = False

name = "q10_stuck_fit"
points = [0, 1.5, 1.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'stuck_fit')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The run from [6, 2.5]"""
    from marking import lab
    lab.check(env, 'stuck_fit', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The run from [6, 2.5]"""
    from marking import lab
    lab.check_or_slip(env, 'stuck_fit', 0)
