# Model-written, model-labelled answers. None is a real student's.

# %% A capital, in brackets verdict="right"
each_alone = "(A)"

# %% Option b verdict="wrong" diagnosis="choice-each_alone" score=0
each_alone = "b"

# %% Option c verdict="wrong" diagnosis="choice-each_alone" score=0
each_alone = "c"

# %% Option d verdict="wrong" diagnosis="choice-each_alone" score=0
each_alone = "d"

# %% Every letter verdict="wrong" diagnosis="not-a-letter" score=0
each_alone = "abcd"
