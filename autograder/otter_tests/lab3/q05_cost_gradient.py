from otter.test_files import test_case

OK_FORMAT = False

name = "q05_cost_gradient"
points = [0, 2, 2, 5, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'cost_gradient')

@test_case(points=None, hidden=True)
def test_direction(env):
    """It points the right way"""
    from marking import lab
    lab.check(env, 'cost_gradient', 'direction')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right gradient, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'cost_gradient', 'unchanged')

@test_case(points=None, hidden=True)
def test_exact(env):
    """A formula, not finite differences: predictors in the millions"""
    from marking import lab
    lab.check(env, 'cost_gradient', 'exact')

@test_case(points=None, hidden=True)
def test_extreme(env):
    """Exact at log odds of 1000 and beyond"""
    from marking import lab
    lab.check(env, 'cost_gradient', 'extreme')
