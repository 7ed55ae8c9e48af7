from otter.test_files import test_case

OK_FORMAT = False

name = "q10_nonconvex_pair"
points = [0, 1.0, 1.0, 2.5, 2.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    from labkit.values import show
    check.public(env, 'nonconvex_pair')
    line = 'np.linspace(*np.array(nonconvex_pair, float), 3)'
    bend = f'np.diff([rmse_cost(p, hemoglobin, appetite_d) for p in {line}], 2)[0]'
    gap = check.ask(env, 'nonconvex_pair', f'-{bend} / 2')
    if not (isinstance(gap, float) and gap > 0.3):
        step = 'with each row as one end, your midpoint is no higher than the chord. Put it on higher ground.'
        if isinstance(gap, float) and gap > 1e-12:
            step = 'this is a bulge. Is your midpoint on the highest ground that there is?'
        if isinstance(gap, float) and gap > 0.25:
            step = 'nudging an end along a plateau changes nothing. Can one end stand lower?'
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
