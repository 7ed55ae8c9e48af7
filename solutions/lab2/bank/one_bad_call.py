# Model-written, model-labelled answers. None is a real student's.

# %% The letter, as typed by hand verdict="right"
one_bad_call = "B"

# %% Option a verdict="wrong" diagnosis="choice-one_bad_call" score=0
one_bad_call = "a"

# %% Option c verdict="wrong" diagnosis="choice-one_bad_call" score=0
one_bad_call = "c"

# %% Option d verdict="wrong" diagnosis="choice-one_bad_call" score=0
one_bad_call = "d"
