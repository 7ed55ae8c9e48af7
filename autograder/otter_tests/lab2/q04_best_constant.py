from otter.test_files import test_case

OK_FORMAT = False

name = "q04_best_constant"
points = [0, 1.0, 1.0, 1.0, 1.0, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'best_constant')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The best constant for new data, or close to it"""
    from marking import lab
    lab.check(env, 'best_constant', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The best constant for new data, or close to it"""
    from marking import lab
    lab.check_or_slip(env, 'best_constant', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Exactly the best constant"""
    from marking import lab
    lab.check(env, 'best_constant', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Exactly the best constant"""
    from marking import lab
    lab.check_or_slip(env, 'best_constant', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """The right constant, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'best_constant', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """The right constant, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'best_constant', 2)
