from otter.test_files import test_case

OK_FORMAT = False

name = "q01_softplus"
points = [0, 1, 2, 2, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'softplus')

@test_case(points=None, hidden=True)
def test_ordinary(env):
    """Ordinary values"""
    from marking import lab
    lab.check(env, 'softplus', 'ordinary')

@test_case(points=None, hidden=True)
def test_numbers(env):
    """Single numbers, near 0 and far from it"""
    from marking import lab
    lab.check(env, 'softplus', 'numbers')

@test_case(points=None, hidden=True)
def test_arrays(env):
    """An array with values far from 0"""
    from marking import lab
    lab.check(env, 'softplus', 'arrays')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right values, with the argument left as it was"""
    from marking import lab
    lab.check(env, 'softplus', 'unchanged')
