from otter.test_files import test_case

OK_FORMAT = False

name = "q01_appetite_d"
points = [0, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'appetite_d')

@test_case(points=None, hidden=True)
def test_value(env):
    """Every patient is coded correctly"""
    from marking import lab
    lab.check(env, 'appetite_d', 'value')
