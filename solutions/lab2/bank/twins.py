# Model-written, model-labelled answers. None is a real student's.

# %% So bold that its own loss is nan verdict="right"
fit = minimize(logistic_loss, [0, 0], args=(log_diameter[~held_out], fallen[~held_out]))
twins = np.array([fit.x, 1000 * fit.x])

# %% Built around the boundary verdict="right"
fit = minimize(logistic_loss, [0, 0], args=(log_diameter[~held_out], fallen[~held_out]))
boundary = -fit.x[0] / fit.x[1]
twins = (tuple(fit.x), (-20 * boundary, 20))

# %% Scaled until it is bad enough verdict="right"
fit = minimize(logistic_loss, [0, 0], args=(log_diameter[~held_out], fallen[~held_out]))
bold = fit.x
for _ in range(50):
    if logistic_loss(bold, log_diameter[held_out], fallen[held_out]) > np.log(2):
        break
    bold = 1.1 * bold
twins = [fit.x, bold]

# %% Fitted to every tree verdict="wrong" diagnosis="not-training-fit" score=3
twins = [spruce_fit.x, 10 * spruce_fit.x]

# %% Only the slope is scaled verdict="wrong" diagnosis="other-calls" score=2
fit = minimize(logistic_loss, [0, 0], args=(log_diameter[~held_out], fallen[~held_out]))
twins = [fit.x, fit.x * [1, 5]]

# %% Shrunk towards a shrug verdict="wrong" diagnosis="twin-too-good" score=2
fit = minimize(logistic_loss, [0, 0], args=(log_diameter[~held_out], fallen[~held_out]))
twins = [fit.x, fit.x / 100]

# %% The same model twice verdict="wrong" diagnosis="twin-too-good" score=2
fit = minimize(logistic_loss, [0, 0], args=(log_diameter[~held_out], fallen[~held_out]))
twins = [fit.x, fit.x]

# %% Only the impostor verdict="wrong" diagnosis="not-two-models" score=0
fit = minimize(logistic_loss, [0, 0], args=(log_diameter[~held_out], fallen[~held_out]))
twins = 10 * fit.x

# %% The whole result as the first model verdict="wrong" diagnosis="not-two-models" score=0
fit = minimize(logistic_loss, [0, 0], args=(log_diameter[~held_out], fallen[~held_out]))
twins = [fit, 10 * fit.x]
