# %% [markdown]
r"""
### When nobody tells you the best cost

In real work there is no star on the map. A colleague has used hemoglobin to predict two other outcomes,
fitting sigmoids by RMSE from several starts. She cut two runs short. Her log is all that you have.

| Run | Outcome | Steps | Cost | `success` |
|:-:|:--|--:|--:|:--|
| 1 | swollen feet | 1 | 0.3558 | True |
| 2 | diabetes | 0 | 0.2827 | True |
| 3 | swollen feet | 5 | 0.2664 | False |
| 4 | diabetes | 1 | 0.4210 | True |
| 5 | swollen feet | 0 | 0.3558 | True |
| 6 | diabetes | 2 | 0.4192 | False |
| 7 | diabetes | 13 | 0.2827 | True |
| 8 | swollen feet | 1 | 0.3558 | True |

Which runs does the log **prove** to be stuck, as Question @is_stuck defines it? Set `stuck_runs` to a list
of their numbers. The check confirms only its form. A partly right list can earn part of the marks.

Hint: For each run, what would you pass to `is_stuck` as the best cost known?
"""

# %% solution
stuck_runs = [1, 4, 5, 8]  # SOLUTION

# %% marking
from labkit.check import Failed
from markkit import Custom, Lesson, Mistake, Value, expect

JUDGED = Lesson("misjudged-run", "Run misjudged", "Any run's cost, on the same data, is evidence.")
FORM = Lesson("not-run-numbers", "Not a list of runs", "Numbers go in a list, without quotes.")
STUCK = [1, 4, 5, 8]
ARE_RUNS = "set(stuck_runs) <= set(range(1, 9))"


def judged(title, runs, nudge):
    """Each group holds runs of both kinds, so that naming all or none earns nothing."""

    def test(attempt, reference):
        expect(attempt, reference, [ARE_RUNS])
        if any(attempt.value(f"{run} in set(stuck_runs)") != (run in STUCK) for run in runs):
            raise Failed(f"You misjudge at least one of runs {runs}. {nudge}", JUDGED.id)

    return Custom(title, 2, test=test, lessons=[JUDGED])


question = Value(
    STUCK,
    public=[ARE_RUNS],
    noted=True,
    trials=[
        judged("Runs that took no steps", [2, 5], "What if a run starts at the best fit?"),
        judged("Diabetes runs that moved", [4, 6, 7], "Which costs count, and which runs claim?"),
        judged("Swollen-feet runs that moved", [1, 3, 8], "What is the lowest cost on record?"),
    ],
    next_step="list numbers from 1 to 8, in square brackets and with no quotation marks.",
    mistakes=[Mistake(FORM, "Use the form `[2, 6]`, with runs 1 to 8.", probe=f"not {ARE_RUNS}")],
)
