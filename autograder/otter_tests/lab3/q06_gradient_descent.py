from otter.test_files import test_case

OK_FORMAT = False

name = "q06_gradient_descent"
points = [0, 2, 3, 2, 1, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'gradient_descent')

@test_case(points=None, hidden=True)
def test_bottom(env):
    """A long run, with every step taken"""
    from marking import lab
    lab.check(env, 'gradient_descent', 'bottom')

@test_case(points=None, hidden=True)
def test_values(env):
    """Gradient functions that it has not seen"""
    from marking import lab
    lab.check(env, 'gradient_descent', 'values')

@test_case(points=None, hidden=True)
def test_few(env):
    """No steps, and one step"""
    from marking import lab
    lab.check(env, 'gradient_descent', 'few')

@test_case(points=None, hidden=True)
def test_whole(env):
    """A start of whole numbers"""
    from marking import lab
    lab.check(env, 'gradient_descent', 'whole')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right parameters, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'gradient_descent', 'unchanged')
