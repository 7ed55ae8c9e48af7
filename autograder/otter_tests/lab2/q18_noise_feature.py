from otter.test_files import test_case

OK_FORMAT = False

name = "q18_noise_feature"
points = [0, 3]

@test_case(points=None, hidden=False)
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, 'noise_feature', 'abcd')

@test_case(points=None, hidden=True)
def test_choice(env):
    """What a useless feature does to the loss"""
    from marking import lab
    lab.check(env, 'noise_feature')
