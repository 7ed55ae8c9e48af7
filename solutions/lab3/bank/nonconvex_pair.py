# Model-written, model-labelled answers. None is a real student's.

# %% From the best fit to the high plateau, as a tuple verdict="right"
nonconvex_pair = (stable_fit.x, [-10, -2])

# %% Whole numbers verdict="right"
nonconvex_pair = [[-9, 1], [-9, -3]]

# %% Far off the map verdict="right"
nonconvex_pair = np.array([[-5.3, 0.58], [-1e9, -1e300]])

# %% Found by a search verdict="right"
pairs = np.random.default_rng(1).uniform([-20, -3], [20, 3], (200, 2, 2))
nonconvex_pair = max(pairs, key=lambda pair: convexity_gap(rmse_cost, *pair, hemoglobin, appetite_d))

# %% From plateau to plateau verdict="wrong" diagnosis="small-bulge" score=2
nonconvex_pair = [[0, -3], [0, 1]]

# %% The first numbers that come to mind verdict="wrong" diagnosis="small-bulge" score=0
nonconvex_pair = [[1, 2], [3, 4]]

# %% From the valley to the low plateau verdict="wrong" diagnosis="small-bulge" score=0
nonconvex_pair = (stable_fit.x, [6, 2.5])

# %% Across the valley verdict="wrong" diagnosis="no-bulge" score=0
nonconvex_pair = np.array([[-5, 0.3], [-5, 0.9]])

# %% The same point twice verdict="wrong" diagnosis="no-bulge" score=0
nonconvex_pair = np.array([[6, 2.5], [6, 2.5]])

# %% Only rounding verdict="wrong" diagnosis="no-bulge" score=0
nonconvex_pair = np.array([[18, 3], [20, 3]])

# %% The intercepts, and then the slopes verdict="wrong" diagnosis="columns" score=4
nonconvex_pair = np.array([[-5, -5], [0.6, -0.9]])

# %% One point verdict="wrong" diagnosis="not-a-pair" score=0
nonconvex_pair = [6, 2.5]

# %% The gap, not the pair verdict="wrong" diagnosis="not-a-pair" score=0
nonconvex_pair = convexity_gap(rmse_cost, np.array([-5, 0.6]), np.array([-5, -0.9]), hemoglobin, appetite_d)

# %% An end at infinity verdict="wrong" diagnosis="not-a-pair" score=0
nonconvex_pair = np.array([[-5, 0.6], [np.inf, 0]])
