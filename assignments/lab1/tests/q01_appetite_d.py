from otter.test_files import test_case

OK_FORMAT = False

name = "q01_appetite_d"
points = [0]

@test_case(points=None, hidden=False)
def test_public(env):
    """The public check"""
    from labkit import check
    reordered = "set(zip(appetite, appetite_d)) == {('good', 1), ('poor', 0)}"
    try:
        check.public(env, 'appetite_d')
    except check.Failed:
        if check.ask(env, 'appetite_d', f'{reordered} and round(np.dot(hemoglobin, appetite_d), 1) == 1993.9') is not True:
            raise
    if check.ask(env, 'appetite_d', 'isinstance(appetite_d, list)'):
        raise check.Failed('These values are right and earn their marks, but they are in a list. The rest of the lab does arithmetic on them, which needs an array.\nNext: wrap the list in `np.array`.')
