from otter.test_files import test_case

OK_FORMAT = False

name = "q12_best_of_starts"
points = [0, 2.0, 2.0, 1.5, 1.5, 0.5, 0.5, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'best_of_starts')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The lowest of several dips"""
    from marking import lab
    lab.check(env, 'best_of_starts', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The lowest of several dips"""
    from marking import lab
    lab.check_or_slip(env, 'best_of_starts', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Costs that are not finite are passed over"""
    from marking import lab
    lab.check(env, 'best_of_starts', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Costs that are not finite are passed over"""
    from marking import lab
    lab.check_or_slip(env, 'best_of_starts', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """None, exactly when no cost is finite"""
    from marking import lab
    lab.check(env, 'best_of_starts', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """None, exactly when no cost is finite"""
    from marking import lab
    lab.check_or_slip(env, 'best_of_starts', 2)

@test_case(points=None, hidden=True)
def test_trial_4(env):
    """The best run may report failure"""
    from marking import lab
    lab.check(env, 'best_of_starts', 3)

@test_case(points=None, hidden=True)
def test_trial_or_slip_4(env):
    """The best run may report failure"""
    from marking import lab
    lab.check_or_slip(env, 'best_of_starts', 3)
