# Model-written, model-labelled answers. None is a real student's.

# %% With a stray space verdict="right"
why_success = "a "

# %% Thinks the search is global verdict="wrong" diagnosis="choice-why_success" score=0
why_success = "b"

# %% Thinks it knows a good cost verdict="wrong" diagnosis="choice-why_success" score=0
why_success = "d"
