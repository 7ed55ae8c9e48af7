# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
odd_one_out = "(A)"

# %% Option b verdict="wrong" diagnosis="choice-odd_one_out" score=0
odd_one_out = "b"

# %% Option c verdict="wrong" diagnosis="choice-odd_one_out" score=0
odd_one_out = "c"

# %% Option d verdict="wrong" diagnosis="choice-odd_one_out" score=0
odd_one_out = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
odd_one_out = "abcd"
