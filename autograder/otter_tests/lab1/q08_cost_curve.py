from otter.test_files import test_case

OK_FORMAT = False

name = "q08_cost_curve"
points = [0, 2.0, 2.0, 1.0, 1.0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'cost_curve')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """Cost functions that it has not seen"""
    from marking import lab
    lab.check(env, 'cost_curve', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """Cost functions that it has not seen"""
    from marking import lab
    lab.check_or_slip(env, 'cost_curve', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Whole-number intercepts"""
    from marking import lab
    lab.check(env, 'cost_curve', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Whole-number intercepts"""
    from marking import lab
    lab.check_or_slip(env, 'cost_curve', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """The right costs, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'cost_curve', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """The right costs, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'cost_curve', 2)
