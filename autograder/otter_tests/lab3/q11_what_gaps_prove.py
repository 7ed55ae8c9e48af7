from otter.test_files import test_case

OK_FORMAT = False

name = "q11_what_gaps_prove"
points = [0, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'what_gaps_prove')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """What a search can prove"""
    from marking import lab
    lab.check(env, 'what_gaps_prove')
