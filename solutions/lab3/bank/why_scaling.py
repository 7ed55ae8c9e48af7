# Model-written, model-labelled answers. None is a real student's.

# %% With a full stop verdict="right"
why_scaling = "b."

# %% Blames local minima verdict="wrong" diagnosis="choice-why_scaling" score=0
why_scaling = "a"
