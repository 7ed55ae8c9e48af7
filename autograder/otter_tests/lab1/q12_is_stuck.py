from otter.test_files import test_case

OK_FORMAT = False

name = "q12_is_stuck"
points = [0, 2, 3, 2, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'is_stuck')

@test_case(points=None, hidden=True)
def test_plain(env):
    """A good run and a stuck one, on another problem"""
    from marking import lab
    lab.check(env, 'is_stuck', 'plain')

@test_case(points=None, hidden=True)
def test_steps(env):
    """A run that began at the optimum, and one that moved and is still stuck"""
    from marking import lab
    lab.check(env, 'is_stuck', 'steps')

@test_case(points=None, hidden=True)
def test_loud(env):
    """Runs that admit failure are not stuck"""
    from marking import lab
    lab.check(env, 'is_stuck', 'loud')

@test_case(points=None, hidden=True)
def test_tolerance(env):
    """More than tol above the best"""
    from marking import lab
    lab.check(env, 'is_stuck', 'tolerance')
