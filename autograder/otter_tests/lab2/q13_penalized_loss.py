from otter.test_files import test_case

OK_FORMAT = False

name = "q13_penalized_loss"
points = [0, 2, 2, 2, 2, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'penalized_loss')

@test_case(points=None, hidden=True)
def test_loss(env):
    """The summed loss, where the penalty is negligible"""
    from marking import lab
    lab.check(env, 'penalized_loss', 'loss')

@test_case(points=None, hidden=True)
def test_penalty(env):
    """The penalty changes with C as it should"""
    from marking import lab
    lab.check(env, 'penalized_loss', 'penalty')

@test_case(points=None, hidden=True)
def test_default(env):
    """Loss and penalty together, at the default C"""
    from marking import lab
    lab.check(env, 'penalized_loss', 'default')

@test_case(points=None, hidden=True)
def test_values(env):
    """Loss and penalty together, at other values of C"""
    from marking import lab
    lab.check(env, 'penalized_loss', 'values')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right value, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'penalized_loss', 'unchanged')
