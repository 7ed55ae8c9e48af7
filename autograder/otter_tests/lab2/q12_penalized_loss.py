from otter.test_files import test_case

OK_FORMAT = False

name = "q12_penalized_loss"
points = [0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'penalized_loss')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The summed loss, where the penalty is negligible"""
    from marking import lab
    lab.check(env, 'penalized_loss', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The summed loss, where the penalty is negligible"""
    from marking import lab
    lab.check_or_slip(env, 'penalized_loss', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """The penalty changes with C as it should"""
    from marking import lab
    lab.check(env, 'penalized_loss', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """The penalty changes with C as it should"""
    from marking import lab
    lab.check_or_slip(env, 'penalized_loss', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """Loss and penalty together, at the default C"""
    from marking import lab
    lab.check(env, 'penalized_loss', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """Loss and penalty together, at the default C"""
    from marking import lab
    lab.check_or_slip(env, 'penalized_loss', 2)

@test_case(points=None, hidden=True)
def test_trial_4(env):
    """Loss and penalty together, at other values of C"""
    from marking import lab
    lab.check(env, 'penalized_loss', 3)

@test_case(points=None, hidden=True)
def test_trial_or_slip_4(env):
    """Loss and penalty together, at other values of C"""
    from marking import lab
    lab.check_or_slip(env, 'penalized_loss', 3)

@test_case(points=None, hidden=True)
def test_trial_5(env):
    """The right value, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'penalized_loss', 4)

@test_case(points=None, hidden=True)
def test_trial_or_slip_5(env):
    """The right value, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'penalized_loss', 4)
