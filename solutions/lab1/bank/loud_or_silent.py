# Model-written, model-labelled answers. None is a real student's.

# %% A capital verdict="right"
loud_or_silent = "B"

# %% Compares the two costs verdict="wrong" diagnosis="choice-loud_or_silent" score=0
loud_or_silent = "a"
