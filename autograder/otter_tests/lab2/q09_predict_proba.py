from otter.test_files import test_case

OK_FORMAT = False

name = "q09_predict_proba"
points = [0, 4, 2, 1]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'predict_proba')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right table for new models"""
    from marking import lab
    lab.check(env, 'predict_proba', 'values')

@test_case(points=None, hidden=True)
def test_short(env):
    """One or two observations"""
    from marking import lab
    lab.check(env, 'predict_proba', 'short')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right table, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'predict_proba', 'unchanged')
