from otter.test_files import test_case

OK_FORMAT = False

name = "q17_train_and_test"
points = [0, 1.0, 1.0, 1.5, 1.5, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'train_and_test')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The training loss"""
    from marking import lab
    lab.check(env, 'train_and_test', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The training loss"""
    from marking import lab
    lab.check_or_slip(env, 'train_and_test', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Both losses, with one feature and with three"""
    from marking import lab
    lab.check(env, 'train_and_test', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Both losses, with one feature and with three"""
    from marking import lab
    lab.check_or_slip(env, 'train_and_test', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """Both losses, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'train_and_test', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """Both losses, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'train_and_test', 2)
