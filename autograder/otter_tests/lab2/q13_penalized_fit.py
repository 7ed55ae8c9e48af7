from otter.test_files import test_case

OK_FORMAT = False

name = "q13_penalized_fit"
points = [0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'penalized_fit')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The fit that scikit-learn's default gives"""
    from marking import lab
    lab.check(env, 'penalized_fit', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The fit that scikit-learn's default gives"""
    from marking import lab
    lab.check_or_slip(env, 'penalized_fit', 0)
