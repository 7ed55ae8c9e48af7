# Model-written, model-labelled answers. None is a real student's.

# %% Over the valley, as a tuple verdict="right"
moving_start = (12, -1.5)

# %% Away from the valley, on the high plateau verdict="right"
moving_start = np.array([7.0, -2.0])

# %% Off the map verdict="right"
moving_start = [20, -2]

# %% Found by a search verdict="right"
for c in range(15):
    moving_start = np.array([c, -1.75])
    run = minimize(rmse_logit_cost, moving_start, args=(hemoglobin, appetite_d))
    if is_stuck(run, rmse_fit.fun) and np.linalg.norm(run.x - moving_start) >= 1:
        break

# %% The lab's own bad start verdict="wrong" diagnosis="never-moves" score=0
moving_start = [6, 2.5]

# %% Creeps, and stops verdict="wrong" diagnosis="never-moves" score=0
moving_start = [2, -1.5]

# %% Reaches the best fit verdict="wrong" diagnosis="not-stuck" score=0
moving_start = [0, 0]

# %% The run, not its start verdict="wrong" diagnosis="not-a-start" score=0
moving_start = minimize(rmse_logit_cost, [8, -1.25], args=(hemoglobin, appetite_d))

# %% Two starts verdict="wrong" diagnosis="not-a-start" score=0
moving_start = [[8, -1.25], [12, -1.5], [5, -2]]
