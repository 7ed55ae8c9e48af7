from otter.test_files import test_case

OK_FORMAT = False

name = "q10_nonconvex_pair"
points = [0, 1.0, 1.0, 1.0, 1.0, 1.5, 1.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    from labkit.values import show
    check.public(env, 'nonconvex_pair')

    def gap_of(points):
        line = f'np.linspace(*np.array(nonconvex_pair, float){points}, 3)'
        bend = f'np.diff([rmse_cost(p, hemoglobin, appetite_d) for p in {line}], 2)[0]'
        return check.ask(env, 'nonconvex_pair', f'-{bend} / 2')
    if not (isinstance((gap := gap_of('')), float) and gap > 0.3):
        if isinstance((sideways := gap_of('.T')), float) and sideways > 0.3:
            raise check.Failed('Your columns make a pair that works, and your rows do not.\nNext: give each point a row.')
        step = 'the cost at your midpoint needs to stand well above the mean of the costs at the ends.'
        if isinstance(gap, float) and gap > 1e-12:
            step = 'this is a bulge. Is your midpoint on the highest ground that there is?'
        if isinstance(gap, float) and gap > 0.25:
            step = 'moving along a plateau changes little. Can one end stand lower, or the midpoint higher?'
        raise check.Failed(f'The gap for this pair is {show(gap)}, and it must be more than 0.3.\nNext: {step}')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """A large bulge"""
    from marking import lab
    lab.check(env, 'nonconvex_pair', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """A large bulge"""
    from marking import lab
    lab.check_or_slip(env, 'nonconvex_pair', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """A gap of more than 0.3"""
    from marking import lab
    lab.check(env, 'nonconvex_pair', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """A gap of more than 0.3"""
    from marking import lab
    lab.check_or_slip(env, 'nonconvex_pair', 1)

@test_case(points=None, hidden=True)
def test_trial_3(env):
    """That gap, with a row for each point"""
    from marking import lab
    lab.check(env, 'nonconvex_pair', 2)

@test_case(points=None, hidden=True)
def test_trial_or_slip_3(env):
    """That gap, with a row for each point"""
    from marking import lab
    lab.check_or_slip(env, 'nonconvex_pair', 2)
