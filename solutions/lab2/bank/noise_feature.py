# Model-written, model-labelled answers. None is a real student's.

# %% The letter, as typed by hand verdict="right"
noise_feature = "D"

# %% Option a verdict="wrong" diagnosis="choice-noise_feature" score=0
noise_feature = "a"

# %% Option b verdict="wrong" diagnosis="choice-noise_feature" score=0
noise_feature = "b"

# %% Option c verdict="wrong" diagnosis="choice-noise_feature" score=0
noise_feature = "c"
