from otter.test_files import test_case

OK_FORMAT = False

name = "q04_inv_logit"
points = [0, 3, 2, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'inv_logit')

@test_case(points=None, hidden=True)
def test_numbers(env):
    """Single numbers"""
    from marking import lab
    lab.check(env, 'inv_logit', 'numbers')

@test_case(points=None, hidden=True)
def test_arrays(env):
    """Arrays"""
    from marking import lab
    lab.check(env, 'inv_logit', 'arrays')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right values, with the argument left as it was"""
    from marking import lab
    lab.check(env, 'inv_logit', 'unchanged')
