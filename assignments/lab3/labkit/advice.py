"""What to say of the mistakes that any question can meet.

Each sentence must be true of every answer that `diagnose` gives it to. So it states what was seen
and how Python works, and does not guess at the student's code.
"""

ADVICE = {
    "blank": "Not answered yet.",
    "undefined": "This name does not exist. Run the cell that defines it, and check its spelling. "
    "If that cell shows an error, the error is the cause.",
    "syntax": "Python cannot read the cell, so none of it ran. The fault is not always on the "
    "line that it reports.",
    "stopped": "This code did not run to its end.",
    "arrow": "Python assigns with `=`. It reads `<-` as 'less than minus'.",
    "unknown-name": "Your code uses a name that does not exist at that point.",
    "unset-variable": "Your function uses one of its own variables before giving it a value.",
    "scalar-math": "A function of the `math` module was given an array, and takes only one number. "
    "NumPy's functions of the same names work on whole arrays.",
    "array-in-if": "Python needed one `True` or `False` here, and was given a whole array. `if`, "
    "`and`, `or`, `not`, `max` and `min` do not work element by element.",
    "args-list": "The cost function was not given all its arguments. `minimize` passes it the "
    "parameters, and then the items of `args`, which must be a tuple, in round brackets.",
    "called-function": "`minimize` was given the result of a call where it needs a function. Pass "
    "the function itself, with no brackets after its name, so that it can be called many times.",
    "not-callable": "Round brackets straight after a value ask Python to call it, and this one is "
    "not a function. To multiply, write `*`; to pick out an item, use square brackets.",
    "caret": "In Python, `^` is not a power. Write `**`.",
    "print-for-return": "Your function prints and returns nothing. `print` shows a value to you; "
    "only `return` hands it to the code that called the function.",
    "no-return": "Your function returns nothing.",
    "array-for-number": "Your result has shape {got}, where one number is wanted.",
    "number-for-array": "Your result is one number, where an array of shape {expected} is wanted.",
    "wrong-shape": "Your result has shape {got}, and should have shape {expected}.",
    "rounded": "Your values are right but rounded. Keep every digit: later steps can depend on "
    "tiny differences, which rounding erases.",
    "whole-numbers": "Your values are the right ones with their decimals cut off. That is what "
    "`int` does, and any array that began as whole numbers.",
    "not-a-number": "Your result holds `nan`, which a computer gives for steps such as `0 * inf`, "
    "`inf / inf`, or the log or root of a negative number.",
    "changed-input": "Your function changes an array that it was given, so the next call sees "
    "other data. `-=`, `*=` and `array[...] =` all change an array in place, under any of its "
    "names: neither `=` nor `np.asarray` makes a copy. Make a new array.",
    "argument-order": "Your function gives the right values if its arguments come in another "
    "order. Keep the order in the first line of the stub.",
    "memorized": "This is the answer to one of the public examples, and the input here is "
    "different. Work the result out from the arguments.",
    "constant": "Your function gave the same result for every input that was tried.",
    "part-of-result": "Keep the whole result that `minimize` returns, and not just a part of it.",
}
