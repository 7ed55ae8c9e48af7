from otter.test_files import test_case

OK_FORMAT = False

name = "q01_log_loss"
points = [0, 1.5, 1.5, 1.0, 1.0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'log_loss')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The right loss for each outcome"""
    from marking import lab
    lab.check(env, 'log_loss', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The right loss for each outcome"""
    from marking import lab
    lab.check_or_slip(env, 'log_loss', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Confident predictions, right and wrong"""
    from marking import lab
    lab.check(env, 'log_loss', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Confident predictions, right and wrong"""
    from marking import lab
    lab.check_or_slip(env, 'log_loss', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """The right losses, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'log_loss', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """The right losses, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'log_loss', 2)
