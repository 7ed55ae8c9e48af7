from otter.test_files import test_case

OK_FORMAT = False

name = "q01_softplus"
points = [0, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'softplus')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """Ordinary values"""
    from marking import lab
    lab.check(env, 'softplus', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """Ordinary values"""
    from marking import lab
    lab.check_or_slip(env, 'softplus', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Single numbers, near 0 and far from it"""
    from marking import lab
    lab.check(env, 'softplus', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Single numbers, near 0 and far from it"""
    from marking import lab
    lab.check_or_slip(env, 'softplus', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """An array with values far from 0"""
    from marking import lab
    lab.check(env, 'softplus', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """An array with values far from 0"""
    from marking import lab
    lab.check_or_slip(env, 'softplus', 2)

@test_case(points=None, hidden=True)
def test_trial_4(env):
    """The right values, with the argument left as it was"""
    from marking import lab
    lab.check(env, 'softplus', 3)

@test_case(points=None, hidden=True)
def test_trial_or_slip_4(env):
    """The right values, with the argument left as it was"""
    from marking import lab
    lab.check_or_slip(env, 'softplus', 3)
