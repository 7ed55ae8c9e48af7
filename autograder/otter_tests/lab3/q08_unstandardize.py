from otter.test_files import test_case

OK_FORMAT = False

name = "q08_unstandardize"
points = [0, 1.0, 1.0, 1.0, 1.0, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'unstandardize')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The right slope"""
    from marking import lab
    lab.check(env, 'unstandardize', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The right slope"""
    from marking import lab
    lab.check_or_slip(env, 'unstandardize', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """The right intercept and slope"""
    from marking import lab
    lab.check(env, 'unstandardize', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """The right intercept and slope"""
    from marking import lab
    lab.check_or_slip(env, 'unstandardize', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """The right parameters, with the argument left as it was"""
    from marking import lab
    lab.check(env, 'unstandardize', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """The right parameters, with the argument left as it was"""
    from marking import lab
    lab.check_or_slip(env, 'unstandardize', 2)
