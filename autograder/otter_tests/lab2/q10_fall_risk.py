from otter.test_files import test_case

OK_FORMAT = False

name = "q10_fall_risk"
points = [0, 2.0, 2.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'fall_risk')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """Other trees and other models"""
    from marking import lab
    lab.check(env, 'fall_risk', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """Other trees and other models"""
    from marking import lab
    lab.check_or_slip(env, 'fall_risk', 0)
