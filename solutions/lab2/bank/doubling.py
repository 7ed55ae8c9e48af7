# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
doubling = "(C)"

# %% Option a verdict="wrong" diagnosis="choice-doubling" score=0
doubling = "a"

# %% Option b verdict="wrong" diagnosis="choice-doubling" score=0
doubling = "b"

# %% Option d verdict="wrong" diagnosis="choice-doubling" score=0
doubling = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
doubling = "abcd"
