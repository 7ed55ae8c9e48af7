from otter.test_files import test_case

OK_FORMAT = False

name = "q16_multiple_loss"
points = [0, 2, 2, 2, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'multiple_loss')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right mean loss with two features"""
    from marking import lab
    lab.check(env, 'multiple_loss', 'values')

@test_case(points=None, hidden=True)
def test_order(env):
    """Better models cost less"""
    from marking import lab
    lab.check(env, 'multiple_loss', 'order')

@test_case(points=None, hidden=True)
def test_widths(env):
    """Fewer features, and more"""
    from marking import lab
    lab.check(env, 'multiple_loss', 'widths')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right loss, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'multiple_loss', 'unchanged')
