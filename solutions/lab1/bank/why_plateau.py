# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
why_plateau = "(C)"

# %% Blames the root verdict="wrong" diagnosis="choice-why_plateau" score=0
why_plateau = "a"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
why_plateau = "abcd"

# %% No quotation marks verdict="wrong" diagnosis="not-a-letter" score=0
why_plateau = d
