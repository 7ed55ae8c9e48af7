from otter.test_files import test_case

OK_FORMAT = False

name = "q14_car_fit"
points = [0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'car_fit', or_rerun=('rmse_cost', [1, 1], 'mpg', 'manual'))
