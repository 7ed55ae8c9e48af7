# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
tiny_c = "(D)"

# %% Option a verdict="wrong" diagnosis="choice-tiny_c" score=0
tiny_c = "a"

# %% Option b verdict="wrong" diagnosis="choice-tiny_c" score=0
tiny_c = "b"

# %% Option c verdict="wrong" diagnosis="choice-tiny_c" score=0
tiny_c = "c"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
tiny_c = "abcd"
