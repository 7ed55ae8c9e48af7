from otter.test_files import test_case

OK_FORMAT = False

name = "q05_params2pps"
points = [0, 4, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'params2pps')

@test_case(points=None, hidden=True)
def test_values(env):
    """The right probabilities for new lines"""
    from marking import lab
    lab.check(env, 'params2pps', 'values')

@test_case(points=None, hidden=True)
def test_unchanged(env):
    """The right probabilities, with the arguments left as they were"""
    from marking import lab
    lab.check(env, 'params2pps', 'unchanged')
