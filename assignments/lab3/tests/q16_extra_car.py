from otter.test_files import test_case

OK_FORMAT = False

name = "q16_extra_car"
points = [0]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'extra_car')
