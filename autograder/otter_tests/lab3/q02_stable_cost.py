from otter.test_files import test_case

OK_FORMAT = False

name = "q02_stable_cost"
points = [0, 2, 3, 3, 2, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'stable_cost')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right cost at ordinary log odds"""
    from marking import lab
    lab.check(env, 'stable_cost', 'values')

@test_case(points=None, hidden=True)
def test_saturated(env):
    """Exact, not clipped, where probabilities round to 0 or 1"""
    from marking import lab
    lab.check(env, 'stable_cost', 'saturated')

@test_case(points=None, hidden=True)
def test_extreme(env):
    """Exact, not clipped, at log odds of 1000 and beyond"""
    from marking import lab
    lab.check(env, 'stable_cost', 'extreme')

@test_case(points=None, hidden=True)
def test_order(env):
    """Worse curves cost more, however bad they are"""
    from marking import lab
    lab.check(env, 'stable_cost', 'order')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'stable_cost', 'unchanged')
