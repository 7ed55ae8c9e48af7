from otter.test_files import test_case

OK_FORMAT = False

name = "q15_moving_start"
points = [0, 3.0, 3.0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, 'moving_start')
    if check.ask(env, 'moving_start', 'np.sum(appetite_d) == 139') is not True:
        check.needs(env, 'appetite_d')
    check.needs(env, 'rmse_logit_cost')
    call = 'minimize(rmse_logit_cost, {}, (hemoglobin, appetite_d))'.format
    asked = ['np.array(moving_start, float)', call('moving_start'), call([-7, 0.8])]
    start, run, best = (check.ask(env, 'moving_start', each) for each in asked)
    if not (run and best):
        raise check.Failed('Your `rmse_logit_cost` gives no run.\nNext: call `minimize` from your start yourself.')
    if not (run['success'] and run['fun'] > best['fun'] + 0.0001):
        ending = 'finds the best fit' if run['success'] else 'admits failure'
        raise check.Failed(f"This run {ending}, so it is not stuck.\nNext: look among the map's crosses.")
    if not (moved := (sum((run['x'] - start) ** 2) ** 0.5)) >= 1:
        raise check.Failed(f'This run is stuck, but ends only {moved:.3f} from its start.\nNext: give where a run begins, on ground with enough tilt that it takes a long step.')

@test_case(points=None, hidden=True)
def test_trial_1(env):
    """The run moves, and is stuck"""
    from marking import lab
    lab.check(env, 'moving_start', 0)

@test_case(points=None, hidden=True)
def test_trial_or_slip_1(env):
    """The run moves, and is stuck"""
    from marking import lab
    lab.check_or_slip(env, 'moving_start', 0)
