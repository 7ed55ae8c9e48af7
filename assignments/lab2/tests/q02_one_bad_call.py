from otter.test_files import test_case

OK_FORMAT = False

name = "q02_one_bad_call"
points = [0]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'one_bad_call')
