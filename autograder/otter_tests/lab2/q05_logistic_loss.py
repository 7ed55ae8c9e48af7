from otter.test_files import test_case

OK_FORMAT = False

name = "q05_logistic_loss"
points = [0, 4, 2, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'logistic_loss')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right mean loss on new data"""
    from marking import lab
    lab.check(env, 'logistic_loss', 'values')

@test_case(points=None, hidden=True)
def test_order(env):
    """Better curves cost less"""
    from marking import lab
    lab.check(env, 'logistic_loss', 'order')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right loss, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'logistic_loss', 'unchanged')
