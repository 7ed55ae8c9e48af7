# Model-written, model-labelled answers. None is a real student's.

# %% np.where verdict="right"
appetite_d = np.where(appetite == "good", 1, 0)

# %% A pandas Series verdict="right"
appetite_d = ckd["Appetite"].map({"poor": 0, "good": 1})

# %% Filled in by a loop verdict="right"
appetite_d = np.zeros(len(appetite))
for i, word in enumerate(appetite):
    if word == "good":
        appetite_d[i] = 1

# %% Booleans verdict="right"
appetite_d = appetite != "poor"

# %% A list verdict="right"
appetite_d = [int(word == "good") for word in appetite]

# %% Recoded in a copy, which keeps the object type verdict="right"
appetite_d = appetite.copy()
appetite_d[appetite == "good"] = 1
appetite_d[appetite == "poor"] = 0

# %% Labels reversed verdict="wrong" diagnosis="reversed-labels" score=1.5
appetite_d = (appetite == "poor").astype(int)

# %% A column verdict="wrong" diagnosis="wrong-shape" score=1.5
appetite_d = (ckd[["Appetite"]] == "good").to_numpy().astype(int)

# %% Compared with a capital letter verdict="wrong" diagnosis="no-match" score=1.5
appetite_d = (appetite == "Good").astype(int)
