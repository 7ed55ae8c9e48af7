# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
whose_model = "(A)"

# %% Option b verdict="wrong" diagnosis="choice-whose_model" score=0
whose_model = "b"

# %% Option c verdict="wrong" diagnosis="choice-whose_model" score=0
whose_model = "c"

# %% Option d verdict="wrong" diagnosis="choice-whose_model" score=0
whose_model = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
whose_model = "abcd"
