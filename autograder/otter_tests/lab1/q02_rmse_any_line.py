from otter.test_files import test_case

OK_FORMAT = False

name = "q02_rmse_any_line"
points = [0, 1.5, 1.5, 1.0, 1.0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'rmse_any_line')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The right cost on new data"""
    from marking import lab
    lab.check(env, 'rmse_any_line', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The right cost on new data"""
    from marking import lab
    lab.check_or_slip(env, 'rmse_any_line', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Better lines cost less"""
    from marking import lab
    lab.check(env, 'rmse_any_line', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Better lines cost less"""
    from marking import lab
    lab.check_or_slip(env, 'rmse_any_line', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'rmse_any_line', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'rmse_any_line', 2)
