from otter.test_files import test_case

OK_FORMAT = False

name = "q14_ml_fit"
points = [0, 1.0, 1.0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'ml_fit')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The maximum likelihood fit"""
    from marking import lab
    lab.check(env, 'ml_fit', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The maximum likelihood fit"""
    from marking import lab
    lab.check_or_slip(env, 'ml_fit', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Reached from [6, 2.5]"""
    from marking import lab
    lab.check(env, 'ml_fit', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Reached from [6, 2.5]"""
    from marking import lab
    lab.check_or_slip(env, 'ml_fit', 1)
