from otter.test_files import test_case

OK_FORMAT = False

name = "q11_predict"
points = [0, 1.0, 1.0, 1.5, 1.5, 0.5, 0.5, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'predict')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The default threshold"""
    from marking import lab
    lab.check(env, 'predict', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The default threshold"""
    from marking import lab
    lab.check_or_slip(env, 'predict', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Other thresholds"""
    from marking import lab
    lab.check(env, 'predict', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Other thresholds"""
    from marking import lab
    lab.check_or_slip(env, 'predict', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """A probability exactly at the threshold"""
    from marking import lab
    lab.check(env, 'predict', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """A probability exactly at the threshold"""
    from marking import lab
    lab.check_or_slip(env, 'predict', 2)

@test_case(points=None, hidden=True)
def test_trial_4(env):
    """The right classes, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'predict', 3)

@test_case(points=None, hidden=True)
def test_trial_or_slip_4(env):
    """The right classes, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'predict', 3)
