from otter.test_files import test_case

OK_FORMAT = False

name = "q15_multiple_loss"
points = [0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'multiple_loss')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The right mean loss with two features"""
    from marking import lab
    lab.check(env, 'multiple_loss', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The right mean loss with two features"""
    from marking import lab
    lab.check_or_slip(env, 'multiple_loss', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Better models cost less"""
    from marking import lab
    lab.check(env, 'multiple_loss', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Better models cost less"""
    from marking import lab
    lab.check_or_slip(env, 'multiple_loss', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """Fewer features, and more"""
    from marking import lab
    lab.check(env, 'multiple_loss', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """Fewer features, and more"""
    from marking import lab
    lab.check_or_slip(env, 'multiple_loss', 2)

@test_case(points=None, hidden=True)
def test_trial_4(env):
    """The right loss, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'multiple_loss', 3)

@test_case(points=None, hidden=True)
def test_trial_or_slip_4(env):
    """The right loss, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'multiple_loss', 3)
