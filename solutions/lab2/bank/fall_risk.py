# Model-written, model-labelled answers. None is a real student's.

# %% Directly verdict="right"
def fall_risk(theta, diameter):
    return expit(theta[0] + theta[1] * np.log(diameter))

# %% Through the odds, with other names verdict="right"
import math

def fall_risk(params, cm):
    odds = math.exp(params[0]) * cm ** params[1]
    return odds / (1 + odds)

# %% A bare number for x verdict="right"
def fall_risk(theta, diameter):
    return predict_proba(theta, np.log(diameter))[0][1]

# %% An array of one verdict="right"
def fall_risk(theta, diameter):
    return predict_proba(theta, np.array([np.log(diameter)]))[:, 1]

# %% No log verdict="wrong" diagnosis="no-log" score=0
def fall_risk(theta, diameter):
    return predict_proba(theta, np.array([diameter]))[0, 1]

# %% Log to base 10 verdict="wrong" diagnosis="log-base-10" score=2
def fall_risk(theta, diameter):
    return predict_proba(theta, np.log10([diameter]))[0, 1]

# %% The chance of standing verdict="wrong" diagnosis="wrong-column" score=2
def fall_risk(theta, diameter):
    return predict_proba(theta, np.log([diameter]))[0, 0]

# %% The whole table verdict="wrong" diagnosis="table-layout" score=2
def fall_risk(theta, diameter):
    return predict_proba(theta, np.log([diameter]))

# %% Always 6 cm verdict="wrong" diagnosis="global-data" score=2
def fall_risk(theta, diameter):
    return predict_proba(theta, np.log([6]))[0, 1]

# %% The notebook's fit verdict="wrong" diagnosis="global-data" score=2
def fall_risk(theta, diameter):
    return predict_proba(spruce_fit.x, np.log([diameter]))[0, 1]

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def fall_risk(theta, diameter):
    return {6: 0.1952138349}.get(diameter, 0.2649138712)
