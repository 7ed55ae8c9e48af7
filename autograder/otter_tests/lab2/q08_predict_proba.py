from otter.test_files import test_case

OK_FORMAT = False

name = "q08_predict_proba"
points = [0, 2.0, 2.0, 1.0, 1.0, 0.5, 0.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'predict_proba')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The right table for new models"""
    from marking import lab
    lab.check(env, 'predict_proba', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The right table for new models"""
    from marking import lab
    lab.check_or_slip(env, 'predict_proba', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """One or two observations"""
    from marking import lab
    lab.check(env, 'predict_proba', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """One or two observations"""
    from marking import lab
    lab.check_or_slip(env, 'predict_proba', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """The right table, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'predict_proba', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """The right table, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'predict_proba', 2)
