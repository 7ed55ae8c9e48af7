# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
centre_or_scale = "(A)"

# %% Option b verdict="wrong" diagnosis="choice-centre_or_scale" score=0
centre_or_scale = "b"

# %% Option c verdict="wrong" diagnosis="choice-centre_or_scale" score=0
centre_or_scale = "c"

# %% Option d verdict="wrong" diagnosis="choice-centre_or_scale" score=0
centre_or_scale = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
centre_or_scale = "abcd"
