from otter.test_files import test_case

OK_FORMAT = False

name = "q15_rescued_fit"
points = [0, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'rescued_fit')

@test_case(points=None, hidden=True)
def test_fit(env):
    """The best of the four runs"""
    from marking import lab
    lab.check(env, 'rescued_fit', 'fit')
