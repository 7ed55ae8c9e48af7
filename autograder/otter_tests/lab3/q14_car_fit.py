from otter.test_files import test_case

OK_FORMAT = False

name = "q14_car_fit"
points = [0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'car_fit')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The run from [1, 1]"""
    from marking import lab
    lab.check(env, 'car_fit', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The run from [1, 1]"""
    from marking import lab
    lab.check_or_slip(env, 'car_fit', 0)
