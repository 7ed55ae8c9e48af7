# Model-written, model-labelled answers. None is a real student's.

# %% With a stray space verdict="right"
what_starts_show = " a"

# %% Trusts agreement verdict="wrong" diagnosis="choice-what_starts_show" score=0
what_starts_show = "b"
