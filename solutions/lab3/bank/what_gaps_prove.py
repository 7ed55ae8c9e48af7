# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
what_gaps_prove = "(D)"

# %% Option a verdict="wrong" diagnosis="choice-what_gaps_prove" score=0
what_gaps_prove = "a"

# %% Option b verdict="wrong" diagnosis="choice-what_gaps_prove" score=0
what_gaps_prove = "b"

# %% Option c verdict="wrong" diagnosis="choice-what_gaps_prove" score=0
what_gaps_prove = "c"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
what_gaps_prove = "abcd"
