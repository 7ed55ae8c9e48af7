from otter.test_files import test_case

OK_FORMAT = False

name = "q05_cost_gradient"
points = [0, 1.0, 1.0, 1.0, 1.0, 2.5, 2.5, 1.5, 1.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'cost_gradient')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """It points the right way"""
    from marking import lab
    lab.check(env, 'cost_gradient', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """It points the right way"""
    from marking import lab
    lab.check_or_slip(env, 'cost_gradient', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """The right gradient, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'cost_gradient', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """The right gradient, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'cost_gradient', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """A formula, not finite differences: predictors in the millions"""
    from marking import lab
    lab.check(env, 'cost_gradient', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """A formula, not finite differences: predictors in the millions"""
    from marking import lab
    lab.check_or_slip(env, 'cost_gradient', 2)

@test_case(points=None, hidden=True)
def test_trial_4(env):
    """Exact at log odds of 1000 and beyond"""
    from marking import lab
    lab.check(env, 'cost_gradient', 3)

@test_case(points=None, hidden=True)
def test_trial_or_slip_4(env):
    """Exact at log odds of 1000 and beyond"""
    from marking import lab
    lab.check_or_slip(env, 'cost_gradient', 3)
