# Model-written, model-labelled answers. None is a real student's.

# %% A set, in another order verdict="right"
stuck_runs = {8, 5, 4, 1}

# %% Worked out from the log verdict="right"
costs = np.array([0.3558, 0.2827, 0.2664, 0.4210, 0.3558, 0.4192, 0.2827, 0.3558])
best = np.array([0.2664, 0.2827, 0.2664, 0.2827, 0.2664, 0.2827, 0.2827, 0.2664])
claims = np.array([1, 1, 0, 1, 1, 0, 1, 1], bool)
stuck_runs = np.flatnonzero(claims & (costs > best + 1e-4)) + 1

# %% Ignores the cost of a run that failed verdict="public-only" diagnosis="misjudged-run" score=2
stuck_runs = [4]

# %% One best cost for both outcomes verdict="public-only" diagnosis="misjudged-run" score=2
stuck_runs = [1, 2, 4, 5, 7, 8]

# %% Counts a loud failure verdict="public-only" diagnosis="misjudged-run" score=4
stuck_runs = [1, 4, 5, 6, 8]

# %% Judges by steps verdict="public-only" diagnosis="misjudged-run" score=0
stuck_runs = [2, 5]

# %% Every run verdict="public-only" diagnosis="misjudged-run" score=0
stuck_runs = list(range(1, 9))

# %% No run verdict="public-only" diagnosis="misjudged-run" score=0
stuck_runs = []

# %% As text verdict="wrong" diagnosis="not-run-numbers" score=0
stuck_runs = "1, 4, 5, 8"
