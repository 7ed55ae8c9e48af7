from otter.test_files import test_case

OK_FORMAT = False

name = "q12_predict"
points = [0, 2, 3, 1, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'predict')

@test_case(points=None, hidden=True)
def test_default(env):
    """The default threshold"""
    from marking import lab
    lab.check(env, 'predict', 'default')

@test_case(points=None, hidden=True)
def test_thresholds(env):
    """Other thresholds"""
    from marking import lab
    lab.check(env, 'predict', 'thresholds')

@test_case(points=None, hidden=True)
def test_tie(env):
    """A probability exactly at the threshold"""
    from marking import lab
    lab.check(env, 'predict', 'tie')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right classes, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'predict', 'unchanged')
