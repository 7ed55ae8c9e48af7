from otter.test_files import test_case

OK_FORMAT = False

name = "q04_stable_fit"
points = [0, 1, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'stable_fit')

@test_case(points=None, hidden=True)
def test_fit(env):
    """The maximum likelihood fit"""
    from marking import lab
    lab.check(env, 'stable_fit', 'fit')

@test_case(points=None, hidden=True)
def test_start(env):
    """Reached from [6, 3]"""
    from marking import lab
    lab.check_start(env, 'stable_fit')
