# Model-written, model-labelled answers. None is a real student's.

# %% The letter, as typed by hand verdict="right"
doubling = " C "

# %% Option a verdict="wrong" diagnosis="choice-doubling" score=0
doubling = "a"

# %% Option b verdict="wrong" diagnosis="choice-doubling" score=0
doubling = "b"

# %% Option d verdict="wrong" diagnosis="choice-doubling" score=0
doubling = "d"
