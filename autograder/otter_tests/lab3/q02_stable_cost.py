from otter.test_files import test_case

OK_FORMAT = False

name = "q02_stable_cost"
points = [0, 1.0, 1.0, 1.5, 1.5, 1.5, 1.5, 1.0, 1.0, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'stable_cost')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The right cost at ordinary log odds"""
    from marking import lab
    lab.check(env, 'stable_cost', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The right cost at ordinary log odds"""
    from marking import lab
    lab.check_or_slip(env, 'stable_cost', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Exact, not clipped, where probabilities round to 0 or 1"""
    from marking import lab
    lab.check(env, 'stable_cost', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Exact, not clipped, where probabilities round to 0 or 1"""
    from marking import lab
    lab.check_or_slip(env, 'stable_cost', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """Exact, not clipped, at log odds of 1000 and beyond"""
    from marking import lab
    lab.check(env, 'stable_cost', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """Exact, not clipped, at log odds of 1000 and beyond"""
    from marking import lab
    lab.check_or_slip(env, 'stable_cost', 2)

@test_case(points=None, hidden=True)
def test_trial_4(env):
    """Worse curves cost more, however bad they are"""
    from marking import lab
    lab.check(env, 'stable_cost', 3)

@test_case(points=None, hidden=True)
def test_trial_or_slip_4(env):
    """Worse curves cost more, however bad they are"""
    from marking import lab
    lab.check_or_slip(env, 'stable_cost', 3)

@test_case(points=None, hidden=True)
def test_trial_5(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'stable_cost', 4)

@test_case(points=None, hidden=True)
def test_trial_or_slip_5(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'stable_cost', 4)
