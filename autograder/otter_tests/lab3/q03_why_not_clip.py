from otter.test_files import test_case

OK_FORMAT = False

name = "q03_why_not_clip"
points = [0, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'why_not_clip')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """What clipping does to an optimizer"""
    from marking import lab
    lab.check(env, 'why_not_clip')
