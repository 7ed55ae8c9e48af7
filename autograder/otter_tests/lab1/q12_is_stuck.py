from otter.test_files import test_case

OK_FORMAT = False

name = "q12_is_stuck"
points = [0, 1.0, 1.0, 1.5, 1.5, 1.0, 1.0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'is_stuck')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """A good run and a stuck one, on another problem"""
    from marking import lab
    lab.check(env, 'is_stuck', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """A good run and a stuck one, on another problem"""
    from marking import lab
    lab.check_or_slip(env, 'is_stuck', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """A run that began at the optimum, and one that moved and is still stuck"""
    from marking import lab
    lab.check(env, 'is_stuck', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """A run that began at the optimum, and one that moved and is still stuck"""
    from marking import lab
    lab.check_or_slip(env, 'is_stuck', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """Runs that admit failure are not stuck"""
    from marking import lab
    lab.check(env, 'is_stuck', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """Runs that admit failure are not stuck"""
    from marking import lab
    lab.check_or_slip(env, 'is_stuck', 2)

@test_case(points=None, hidden=True)
def test_trial_4(env):
    """More than tol above the best"""
    from marking import lab
    lab.check(env, 'is_stuck', 3)

@test_case(points=None, hidden=True)
def test_trial_or_slip_4(env):
    """More than tol above the best"""
    from marking import lab
    lab.check_or_slip(env, 'is_stuck', 3)
