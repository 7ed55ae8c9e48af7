# Model-written, model-labelled answers. None is a real student's.

# %% In brackets verdict="right"
what_gaps_prove = "(d)"

# %% Takes many examples for a proof verdict="wrong" diagnosis="choice-what_gaps_prove" score=0
what_gaps_prove = "a"
