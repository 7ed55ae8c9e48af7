# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
one_bad_call = "(C)"

# %% Option a verdict="wrong" diagnosis="choice-one_bad_call" score=0
one_bad_call = "a"

# %% Option b verdict="wrong" diagnosis="choice-one_bad_call" score=0
one_bad_call = "b"

# %% Option d verdict="wrong" diagnosis="choice-one_bad_call" score=0
one_bad_call = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
one_bad_call = "abcd"

# %% No quotation marks verdict="wrong" diagnosis="not-a-letter" score=0
one_bad_call = d
