# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
extra_car = "(A)"

# %% Option b verdict="wrong" diagnosis="choice-extra_car" score=0
extra_car = "b"

# %% Option c verdict="wrong" diagnosis="choice-extra_car" score=0
extra_car = "c"

# %% Option d verdict="wrong" diagnosis="choice-extra_car" score=0
extra_car = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
extra_car = "abcd"
