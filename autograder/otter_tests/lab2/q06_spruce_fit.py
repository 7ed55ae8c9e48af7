from otter.test_files import test_case

OK_FORMAT = False

name = "q06_spruce_fit"
points = [0, 4]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'spruce_fit')

@test_case(points=None, hidden=True)
def test_fit(env):
    """The fit with the lowest mean log loss"""
    from marking import lab
    lab.check(env, 'spruce_fit', 'fit')
