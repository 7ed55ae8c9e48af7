# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
why_success = "(D)"

# %% Option a verdict="wrong" diagnosis="choice-why_success" score=0
why_success = "a"

# %% Option b verdict="wrong" diagnosis="choice-why_success" score=0
why_success = "b"

# %% Option c verdict="wrong" diagnosis="choice-why_success" score=0
why_success = "c"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
why_success = "abcd"
