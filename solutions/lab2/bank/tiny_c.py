# Model-written, model-labelled answers. None is a real student's.

# %% The letter, as typed by hand verdict="right"
tiny_c = "b)"

# %% Option a verdict="wrong" diagnosis="choice-tiny_c" score=0
tiny_c = "a"

# %% Option c verdict="wrong" diagnosis="choice-tiny_c" score=0
tiny_c = "c"

# %% Option d verdict="wrong" diagnosis="choice-tiny_c" score=0
tiny_c = "d"
