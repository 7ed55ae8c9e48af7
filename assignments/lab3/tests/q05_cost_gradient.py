from otter.test_files import test_case

OK_FORMAT = False

name = "q05_cost_gradient"
points = [0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    return check.public(env, 'cost_gradient')
