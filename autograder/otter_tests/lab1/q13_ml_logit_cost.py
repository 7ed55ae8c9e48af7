from otter.test_files import test_case

OK_FORMAT = False

name = "q13_ml_logit_cost"
points = [0, 4, 2, 1, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'ml_logit_cost')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right cost on new data"""
    from marking import lab
    lab.check(env, 'ml_logit_cost', 'values')

@test_case(points=None, hidden=True)
def test_order(env):
    """Likelier curves cost less"""
    from marking import lab
    lab.check(env, 'ml_logit_cost', 'order')

@test_case(points=None, hidden=True)
def test_many(env):
    """Thousands of observations"""
    from marking import lab
    lab.check(env, 'ml_logit_cost', 'many')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'ml_logit_cost', 'unchanged')
