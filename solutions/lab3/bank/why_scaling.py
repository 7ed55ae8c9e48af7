# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
why_scaling = "(A)"

# %% Option b verdict="wrong" diagnosis="choice-why_scaling" score=0
why_scaling = "b"

# %% Option c verdict="wrong" diagnosis="choice-why_scaling" score=0
why_scaling = "c"

# %% Option d verdict="wrong" diagnosis="choice-why_scaling" score=0
why_scaling = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
why_scaling = "abcd"
