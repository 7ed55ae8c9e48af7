# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
why_not_clip = "(B)"

# %% Option a verdict="wrong" diagnosis="choice-why_not_clip" score=0
why_not_clip = "a"

# %% Option c verdict="wrong" diagnosis="choice-why_not_clip" score=0
why_not_clip = "c"

# %% Option d verdict="wrong" diagnosis="choice-why_not_clip" score=0
why_not_clip = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
why_not_clip = "abcd"
