from otter.test_files import test_case

OK_FORMAT = False

name = "q10_nonconvex_pair"
points = [0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    from labkit.values import show
    check.public(env, 'nonconvex_pair')
    line = 'np.linspace(*np.array(nonconvex_pair, float), 3)'
    bend = f'np.diff([rmse_cost(p, hemoglobin, appetite_d) for p in {line}], 2)[0]'
    gap = check.ask(env, 'nonconvex_pair', f'-{bend} / 2')
    if not (isinstance(gap, float) and gap > 1e-12):
        raise check.Failed(f'The gap for this pair is {show(gap)}, and it must be more than 1e-12.\nNext: run the cell below to see your chord, and move an end until the cost bulges above its middle.')
