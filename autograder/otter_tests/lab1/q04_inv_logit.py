from otter.test_files import test_case

OK_FORMAT = False

name = "q04_inv_logit"
points = [0, 1.5, 1.5, 1.0, 1.0, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'inv_logit')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """Single numbers"""
    from marking import lab
    lab.check(env, 'inv_logit', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """Single numbers"""
    from marking import lab
    lab.check_or_slip(env, 'inv_logit', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Arrays"""
    from marking import lab
    lab.check(env, 'inv_logit', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Arrays"""
    from marking import lab
    lab.check_or_slip(env, 'inv_logit', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """The right values, with the argument left as it was"""
    from marking import lab
    lab.check(env, 'inv_logit', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """The right values, with the argument left as it was"""
    from marking import lab
    lab.check_or_slip(env, 'inv_logit', 2)
