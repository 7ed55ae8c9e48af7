# Model-written, model-labelled answers. None is a real student's.

# %% The letter, as typed by hand verdict="right"
odd_one_out = "a."

# %% Option b verdict="wrong" diagnosis="choice-odd_one_out" score=0
odd_one_out = "b"

# %% Option c verdict="wrong" diagnosis="choice-odd_one_out" score=0
odd_one_out = "c"

# %% Option d verdict="wrong" diagnosis="choice-odd_one_out" score=0
odd_one_out = "d"
