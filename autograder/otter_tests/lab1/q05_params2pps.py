from otter.test_files import test_case

OK_FORMAT = False

name = "q05_params2pps"
points = [0, 2.0, 2.0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'params2pps')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The right probabilities for new lines"""
    from marking import lab
    lab.check(env, 'params2pps', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The right probabilities for new lines"""
    from marking import lab
    lab.check_or_slip(env, 'params2pps', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """The right probabilities, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'params2pps', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """The right probabilities, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'params2pps', 1)
