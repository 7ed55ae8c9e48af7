from otter.test_files import test_case

OK_FORMAT = False

name = "q06_rmse_logit_cost"
points = [0, 2.0, 2.0, 1.0, 1.0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'rmse_logit_cost')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The right cost on new data"""
    from marking import lab
    lab.check(env, 'rmse_logit_cost', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The right cost on new data"""
    from marking import lab
    lab.check_or_slip(env, 'rmse_logit_cost', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Better curves cost less"""
    from marking import lab
    lab.check(env, 'rmse_logit_cost', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Better curves cost less"""
    from marking import lab
    lab.check_or_slip(env, 'rmse_logit_cost', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'rmse_logit_cost', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'rmse_logit_cost', 2)
