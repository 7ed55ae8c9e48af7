from otter.test_files import test_case

OK_FORMAT = False

name = "q15_rescued_fit"
points = [0, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'rescued_fit')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The best of the four runs"""
    from marking import lab
    lab.check(env, 'rescued_fit', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The best of the four runs"""
    from marking import lab
    lab.check_or_slip(env, 'rescued_fit', 0)
