from otter.test_files import test_case

OK_FORMAT = False

name = "q01_log_loss"
points = [0, 3, 2, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'log_loss')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right loss for each outcome"""
    from marking import lab
    lab.check(env, 'log_loss', 'values')

@test_case(points=None, hidden=True)
def test_confident(env):
    """Confident predictions, right and wrong"""
    from marking import lab
    lab.check(env, 'log_loss', 'confident')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right losses, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'log_loss', 'unchanged')
