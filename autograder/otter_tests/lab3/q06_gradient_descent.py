from otter.test_files import test_case

OK_FORMAT = False

name = "q06_gradient_descent"
points = [0, 1.0, 1.0, 1.5, 1.5, 1.0, 1.0, 0.5, 0.5, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'gradient_descent')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """A long run, with every step taken"""
    from marking import lab
    lab.check(env, 'gradient_descent', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """A long run, with every step taken"""
    from marking import lab
    lab.check_or_slip(env, 'gradient_descent', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Gradient functions that it has not seen"""
    from marking import lab
    lab.check(env, 'gradient_descent', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Gradient functions that it has not seen"""
    from marking import lab
    lab.check_or_slip(env, 'gradient_descent', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """No steps, and one step"""
    from marking import lab
    lab.check(env, 'gradient_descent', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """No steps, and one step"""
    from marking import lab
    lab.check_or_slip(env, 'gradient_descent', 2)

@test_case(points=None, hidden=True)
def test_trial_4(env):
    """A start of whole numbers"""
    from marking import lab
    lab.check(env, 'gradient_descent', 3)

@test_case(points=None, hidden=True)
def test_trial_or_slip_4(env):
    """A start of whole numbers"""
    from marking import lab
    lab.check_or_slip(env, 'gradient_descent', 3)

@test_case(points=None, hidden=True)
def test_trial_5(env):
    """The right parameters, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'gradient_descent', 4)

@test_case(points=None, hidden=True)
def test_trial_or_slip_5(env):
    """The right parameters, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'gradient_descent', 4)
