from otter.test_files import test_case

OK_FORMAT = False

name = "q17_multiple_fit"
points = [0, 4]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'multiple_fit')

@test_case(points=None, hidden=True)
def test_fit(env):
    """The fit on log diameter and storm severity"""
    from marking import lab
    lab.check(env, 'multiple_fit', 'fit')
