# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
what_starts_show = "(B)"

# %% Option a verdict="wrong" diagnosis="choice-what_starts_show" score=0
what_starts_show = "a"

# %% Option c verdict="wrong" diagnosis="choice-what_starts_show" score=0
what_starts_show = "c"

# %% Option d verdict="wrong" diagnosis="choice-what_starts_show" score=0
what_starts_show = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
what_starts_show = "abcd"
