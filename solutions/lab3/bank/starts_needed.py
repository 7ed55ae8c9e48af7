# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
starts_needed = "(B)"

# %% Option a verdict="wrong" diagnosis="choice-starts_needed" score=0
starts_needed = "a"

# %% Option c verdict="wrong" diagnosis="choice-starts_needed" score=0
starts_needed = "c"

# %% Option d verdict="wrong" diagnosis="choice-starts_needed" score=0
starts_needed = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
starts_needed = "abcd"
