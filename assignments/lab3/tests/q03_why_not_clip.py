from otter.test_files import test_case

OK_FORMAT = False

name = "q03_why_not_clip"
points = [0]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'why_not_clip')
