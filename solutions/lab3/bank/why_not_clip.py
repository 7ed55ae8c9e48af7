# Model-written, model-labelled answers. None is a real student's.

# %% In capitals verdict="right"
why_not_clip = "C"

# %% Thinks a tiny clip is harmless verdict="wrong" diagnosis="choice-why_not_clip" score=0
why_not_clip = "b"
