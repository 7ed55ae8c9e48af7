# Model-written, model-labelled answers. None is a real student's.

# %% With a full stop verdict="right"
why_convex = "D."

# %% Confuses shape with arithmetic verdict="wrong" diagnosis="choice-why_convex" score=0
why_convex = "c"
