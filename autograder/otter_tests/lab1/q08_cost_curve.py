from otter.test_files import test_case

OK_FORMAT = False

name = "q08_cost_curve"
points = [0, 4, 2, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'cost_curve')

@test_case(points=None, hidden=True)
def test_values(env):
    """Cost functions that it has not seen"""
    from marking import lab
    lab.check(env, 'cost_curve', 'values')

@test_case(points=None, hidden=True)
def test_whole(env):
    """Whole-number intercepts"""
    from marking import lab
    lab.check(env, 'cost_curve', 'whole')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right costs, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'cost_curve', 'unchanged')
