from otter.test_files import test_case

OK_FORMAT = False

name = "q09_convexity_gap"
points = [0, 1.0, 1.0, 1.5, 1.5, 1.0, 1.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'convexity_gap')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """Positive above the chord, and negative below it"""
    from marking import lab
    lab.check(env, 'convexity_gap', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """Positive above the chord, and negative below it"""
    from marking import lab
    lab.check_or_slip(env, 'convexity_gap', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """Cost functions that it has not seen"""
    from marking import lab
    lab.check(env, 'convexity_gap', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """Cost functions that it has not seen"""
    from marking import lab
    lab.check_or_slip(env, 'convexity_gap', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """The right gap, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'convexity_gap', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """The right gap, with the arguments left as they were"""
    from marking import lab
    lab.check_or_slip(env, 'convexity_gap', 2)
