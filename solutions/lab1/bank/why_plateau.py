# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
why_plateau = "(B)"

# %% Option a verdict="wrong" diagnosis="choice-why_plateau" score=0
why_plateau = "a"

# %% Option c verdict="wrong" diagnosis="choice-why_plateau" score=0
why_plateau = "c"

# %% Option d verdict="wrong" diagnosis="choice-why_plateau" score=0
why_plateau = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
why_plateau = "abcd"

# %% No quotation marks verdict="wrong" diagnosis="not-a-letter" score=0
why_plateau = d
