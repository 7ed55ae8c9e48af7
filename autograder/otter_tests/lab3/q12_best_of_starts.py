from otter.test_files import test_case

OK_FORMAT = False

name = "q12_best_of_starts"
points = [0, 4, 3, 1, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'best_of_starts')

@test_case(points=None, hidden=True)
def test_lowest(env):
    """The lowest of several dips"""
    from marking import lab
    lab.check(env, 'best_of_starts', 'lowest')

@test_case(points=None, hidden=True)
def test_finite(env):
    """Costs that are not finite are passed over"""
    from marking import lab
    lab.check(env, 'best_of_starts', 'finite')

@test_case(points=None, hidden=True)
def test_none(env):
    """None, exactly when no cost is finite"""
    from marking import lab
    lab.check(env, 'best_of_starts', 'none')

@test_case(points=None, hidden=True)
def test_unsuccessful(env):
    """The best run may report failure"""
    from marking import lab
    lab.check(env, 'best_of_starts', 'unsuccessful')
