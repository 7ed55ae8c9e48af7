from otter.test_files import test_case

OK_FORMAT = False

name = "q08_unstandardize"
points = [0, 2, 2, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'unstandardize')

@test_case(points=None, hidden=True)
def test_slope(env):
    """The right slope"""
    from marking import lab
    lab.check(env, 'unstandardize', 'slope')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right intercept and slope"""
    from marking import lab
    lab.check(env, 'unstandardize', 'values')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right parameters, with the argument left as it was"""
    from marking import lab
    lab.check(env, 'unstandardize', 'unchanged')
