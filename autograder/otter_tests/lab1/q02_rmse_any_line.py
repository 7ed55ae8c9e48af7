from otter.test_files import test_case

OK_FORMAT = False

name = "q02_rmse_any_line"
points = [0, 3, 2, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'rmse_any_line')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right cost on new data"""
    from marking import lab
    lab.check(env, 'rmse_any_line', 'values')

@test_case(points=None, hidden=True)
def test_order(env):
    """Better lines cost less"""
    from marking import lab
    lab.check(env, 'rmse_any_line', 'order')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'rmse_any_line', 'unchanged')
