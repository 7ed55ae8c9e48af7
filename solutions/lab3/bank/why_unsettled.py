# Model-written, model-labelled answers. None is a real student's.

# %% In capitals verdict="right"
why_unsettled = "C"

# %% Expects an optimum in the end verdict="wrong" diagnosis="choice-why_unsettled" score=0
why_unsettled = "d"
