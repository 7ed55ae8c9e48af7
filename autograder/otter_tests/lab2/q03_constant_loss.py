from otter.test_files import test_case

OK_FORMAT = False

name = "q03_constant_loss"
points = [0, 3, 2, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'constant_loss')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right mean loss on new data"""
    from marking import lab
    lab.check(env, 'constant_loss', 'values')

@test_case(points=None, hidden=True)
def test_order(env):
    """Better constants cost less"""
    from marking import lab
    lab.check(env, 'constant_loss', 'order')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right loss, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'constant_loss', 'unchanged')
