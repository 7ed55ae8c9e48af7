"""For the class report: a title for each mistake that labs share, and what to reteach."""

from typing import NamedTuple


class Lesson(NamedTuple):
    """The same, for a mistake of one lab's own."""

    id: str  # what a bank answer's `diagnosis` and results.json call it
    title: str
    reteach: str


_BASES = "Log likelihoods use the natural log; other bases rescale the cost and move no optimum."
_NOTEBOOKS = "Restart and run all before submitting; read the last line of a traceback first."
_RETURN = "Show `x = f()` with a `print` in `f`, and then with a `return`."
_SHAPES = "Say the shape of each intermediate array aloud: per observation, or one for all?"
_SUM = "A sum and a mean share an optimum but not a value; read which one is asked for."

TOPICS: dict[str, tuple[str, str]] = {
    "blank": ("Left blank", "If many stop at one question, the lab ran out of time there."),
    "undefined": ("Answer's name missing", "Tests find answers by name: keep the stubs' names."),
    "syntax": ("Syntax error", _NOTEBOOKS),
    "unknown-name": ("Name used before it exists", _NOTEBOOKS),
    "earlier-answer": ("Held up by an earlier answer", "Mend the first failing check first."),
    "stopped": ("Endless loop, exit or crash", "Prefer `for` over a known range to `while`."),
    "scalar-math": ("`math` on an array", "NumPy functions act on every element at once."),
    "array-in-if": ("`if` on an array", "Choosing per element with arithmetic or `np.where`."),
    "args-list": ("`args` not a tuple", "How `minimize` builds its call: `f(guess, *args)`."),
    "called-function": ("Function called, not passed", "Functions are values: `f` and `f(x)`."),
    "not-callable": ("Value called like a function", "`a(b)` is a call, and never a product."),
    "print-for-return": ("`print` for `return`", _RETURN),
    "no-return": ("Nothing returned", _RETURN),
    "array-for-number": ("Array returned for a cost", "A cost is one number for all the data."),
    "number-for-array": ("One number for an array", _SHAPES),
    "wrong-shape": ("Result of the wrong shape", _SHAPES),
    "broadcast": ("(n, 1) against (n,)", "Broadcasting: show the n by n table that it makes."),
    "rounded": ("Rounding inside a function", "Optimizers steer by differences near 1e-8."),
    "whole-numbers": ("Fractions lost to whole numbers", "An array keeps the type it began with."),
    "unset-variable": ("Variable used before it is set", "Trace a loop that runs zero times."),
    "caret": ("`^` for a power", "Try `2 ^ 3` and `2 ** 3` side by side."),
    "arrow": ("`<-` for `=`", "In Python, `x <- 3` is a comparison."),
    "not-a-number": ("Result is nan", "Try `0 * inf`, `inf / inf` and `log(0)` live in NumPy."),
    "changed-input": ("Argument changed in place", "Names share arrays; `+=` writes through."),
    "argument-order": ("Arguments out of order", "`minimize` varies the first argument only."),
    "part-of-result": ("Only `.x` kept", "A fit is also its cost and status: read all three."),
    "memorized": ("Public answers typed in", "Marks come from inputs that students have not seen."),
    "constant": ("Same result for every input", "Try a function on two inputs, not one."),
    "typed-result": ("Fit typed in", "A result must come from running the optimizer."),
    "not-a-letter": ("Choice is not a letter", "Text needs quotation marks."),
    "global-data": (
        "Notebook data used inside a function",
        "Call a function on other data: it must use its arguments.",
    ),
    "sum-for-mean": ("Sum for mean", _SUM),
    "mean-for-sum": ("Mean for sum", _SUM),
    "lost-minus": ("Lost minus sign", "Maximizing a likelihood is minimizing its negative log."),
    "log-base-10": ("Log to base 10", _BASES),
    "log-base-2": ("Log to base 2", _BASES),
    "guarded-log": ("Small number inside the log", "A guard against log(0) changes the loss."),
    "swapped-parameters": ("Intercept and slope swapped", "Unpack parameters into named values."),
    "reversed-labels": (
        "0 and 1 exchanged",
        "Work one 0 and one 1 by hand: p is the chance of a 1.",
    ),
    "sign-flipped": ("Sigmoid sign flipped", "Sketch the sigmoid: large log odds mean near 1."),
    "odds": ("Odds for probability", "Probability, odds and log odds, and the range of each."),
    "missing-term": ("One case of the loss missing", "Every observation adds a loss, 0 or 1."),
    "product": ("Product of probabilities", "Why logs: a product of many chances underflows."),
    "wrong-start": (
        "Wrong start",
        "Run one cost from two starts: the start can decide the result.",
    ),
    "wrong-cost": ("Wrong cost function", "Each cost has its own optimum: compare two fits."),
    "swapped-data": ("x and y swapped", "`args` goes to the cost function in the order given."),
}
