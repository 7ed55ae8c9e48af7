from otter.test_files import test_case

OK_FORMAT = False

name = "q17_stuck_runs"
points = [0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'stuck_runs')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """Runs that took no steps"""
    from marking import lab
    lab.check(env, 'stuck_runs', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """Runs that took no steps"""
    from marking import lab
    lab.check_or_slip(env, 'stuck_runs', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Diabetes runs that moved"""
    from marking import lab
    lab.check(env, 'stuck_runs', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Diabetes runs that moved"""
    from marking import lab
    lab.check_or_slip(env, 'stuck_runs', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """Swollen-feet runs that moved"""
    from marking import lab
    lab.check(env, 'stuck_runs', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """Swollen-feet runs that moved"""
    from marking import lab
    lab.check_or_slip(env, 'stuck_runs', 2)
