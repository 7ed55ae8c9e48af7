from otter.test_files import test_case

OK_FORMAT = False

name = "q14_ml_fit"
points = [0, 2, 2]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    if check.ask(env, 'ml_fit', 'np.isnan(ml_fit.fun)') is True:
        raise check.Failed("The cost at [6, 2.5] is `nan`, so `minimize` could not begin. Do you multiply two logs by `y` and `1 - y`? Out here some probabilities round to exactly 1, so one log is `-inf`, and a computer makes `0 * -inf` into `nan`, not 0.\nThat formula is right on paper, and loses no marks here or in Question 13.\nNext: to see the fit work, choose each patient's probability first and take one log afterwards. Then run both cells again.")
    check.public(env, 'ml_fit')

@test_case(points=None, hidden=True)
def test_fit(env):
    """The maximum likelihood fit"""
    from marking import lab
    lab.check(env, 'ml_fit', 'fit')

@test_case(points=None, hidden=True)
def test_start(env):
    """Reached from [6, 2.5]"""
    from marking import lab
    lab.check_start(env, 'ml_fit')
