from otter.test_files import test_case

OK_FORMAT = False

name = "q18_twins"
points = [0, 1.0, 1.0, 1.5, 1.5]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'twins')
    check.needs(env, 'logistic_loss', 'predict')

    def using(function, call):
        if (value := check.ask(env, 'twins', f'float({call})')) is None:
            raise check.Failed(f'Your `{function}` gives no number on the trees.\nNext: call it there yourself.')
        return value
    both = 'np.array(twins, float)'
    data = 'log_diameter[~held_out], fallen[~held_out]'
    training = using('logistic_loss', f'logistic_loss({both}[0], {data})')
    lowest = using('logistic_loss', f'minimize(logistic_loss, [0, 0], ({data})).fun')
    if not training <= lowest + 0.0001:
        raise check.Failed(f"Your first model's loss on the training trees is {training:.4f}, and {lowest:.4f} is possible.\nNext: check that it is the fit to the training trees alone, and is not rounded.")
    if (changed := using('predict', f'np.not_equal(*[predict(t, log_diameter[held_out]) for t in {both}]).sum()')):
        raise check.Failed(f'Your two models disagree about {changed:.0f} of the held-out trees.\nNext: in the plot below, see where each curve crosses 0.5, and in which direction.')
    tested = check.ask(env, 'twins', f'float(logistic_loss({both}[1], log_diameter[held_out], fallen[held_out]))')
    if tested is not None and tested <= 0.693147:
        raise check.Failed(f"The calls all match. But the second model's loss is only {tested:.3f}, and must be above 0.693.\nNext: what makes a wrong call expensive? Your second model needs more of that.")

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The fit to the training trees"""
    from marking import lab
    lab.check(env, 'twins', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The fit to the training trees"""
    from marking import lab
    lab.check_or_slip(env, 'twins', 0)

@test_case(points=None, hidden=True)
def test_trial_2(env):
    """As accurate, and worse than 0.5"""
    from marking import lab
    lab.check(env, 'twins', 1)

@test_case(points=None, hidden=True)
def test_trial_or_slip_2(env):
    """As accurate, and worse than 0.5"""
    from marking import lab
    lab.check_or_slip(env, 'twins', 1)
