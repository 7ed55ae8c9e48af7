# Model-written, model-labelled answers. None is a real student's.

# %% The letter, as typed by hand verdict="right"
why_search = "(d)"

# %% Option a verdict="wrong" diagnosis="choice-why_search" score=0
why_search = "a"

# %% Option b verdict="wrong" diagnosis="choice-why_search" score=0
why_search = "b"

# %% Option c verdict="wrong" diagnosis="choice-why_search" score=0
why_search = "c"
