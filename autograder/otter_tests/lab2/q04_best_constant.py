from otter.test_files import test_case

OK_FORMAT = False

name = "q04_best_constant"
points = [0, 2, 2, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'best_constant')

@test_case(points=None, hidden=True)
def test_near(env):
    """The best constant for new data, or close to it"""
    from marking import lab
    lab.check(env, 'best_constant', 'near')

@test_case(points=None, hidden=True)
def test_exact(env):
    """Exactly the best constant"""
    from marking import lab
    lab.check(env, 'best_constant', 'exact')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right constant, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'best_constant', 'unchanged')
