from otter.test_files import test_case

OK_FORMAT = False

name = "q07_rmse_fit"
points = [0, 4]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'rmse_fit')

@test_case(points=None, hidden=True)
def test_fit(env):
    """The sigmoid with the lowest RMSE"""
    from marking import lab
    lab.check(env, 'rmse_fit', 'fit')
