from otter.test_files import test_case

OK_FORMAT = False

name = "q06_rmse_logit_cost"
points = [0, 4, 2, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'rmse_logit_cost')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right cost on new data"""
    from marking import lab
    lab.check(env, 'rmse_logit_cost', 'values')

@test_case(points=None, hidden=True)
def test_order(env):
    """Better curves cost less"""
    from marking import lab
    lab.check(env, 'rmse_logit_cost', 'order')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'rmse_logit_cost', 'unchanged')
