# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
why_unsettled = "(C)"

# %% Option a verdict="wrong" diagnosis="choice-why_unsettled" score=0
why_unsettled = "a"

# %% Option b verdict="wrong" diagnosis="choice-why_unsettled" score=0
why_unsettled = "b"

# %% Option d verdict="wrong" diagnosis="choice-why_unsettled" score=0
why_unsettled = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
why_unsettled = "abcd"
