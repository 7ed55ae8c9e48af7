from otter.test_files import test_case

OK_FORMAT = False

name = "q09_convexity_gap"
points = [0, 2, 3, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'convexity_gap')

@test_case(points=None, hidden=True)
def test_sign(env):
    """Positive above the chord, and negative below it"""
    from marking import lab
    lab.check(env, 'convexity_gap', 'sign')

@test_case(points=None, hidden=True)
def test_values(env):
    """Cost functions that it has not seen"""
    from marking import lab
    lab.check(env, 'convexity_gap', 'values')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right gap, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'convexity_gap', 'unchanged')
