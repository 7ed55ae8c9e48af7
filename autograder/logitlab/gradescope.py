"""Gradescope's results format, and `python -m logitlab.gradescope`, which its runner calls."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from labkit.notebook import Unreadable

from .files import write_whole
from .manifest import Manifest, Question
from .results import Answer, Check, Result

_FAILED = "The grader failed on this notebook. This is not a mark: please tell your instructor."


def results_json(result: Result, manifest: Manifest, notes: Sequence[str] = ()) -> dict[str, Any]:
    """What students see at once comes from the notebook's run and the public tests alone."""
    extra = {"extra_data": {"status": result.status}}
    if result.status == "unreadable":
        return {"score": 0, **_text(result.reason), **extra}
    if result.status != "graded":
        # No score, so that it cannot read as a zero; and no cause, which could quote a hidden test.
        return {**_text(result.reason if result.status == "missing" else _FAILED), **extra}
    pairs = list(zip(manifest.questions, result.answers, strict=True))
    public = [_public(number, *pair) for number, pair in enumerate(pairs, 1)]
    passed = sum(test["status"] == "passed" for test in public)
    paragraphs = [
        f"Public checks: {passed} of {len(public)} questions pass. These carry no marks. Hidden "
        "tests on other inputs remain, and decide your score; you will see them, with "
        "explanations, when grades are published.",
        *notes,
        *(f"While your notebook ran: {problem.message}" for problem in result.problems[:10]),
    ]
    return {
        **_text("\n\n".join(paragraphs)),
        "stdout_visibility": "hidden",
        **extra,
        "tests": public + [_marked(number, *pair) for number, pair in enumerate(pairs, 1)],
    }


def _public(number: int, question: Question, answer: Answer) -> dict[str, Any]:
    failed = [check for check in answer.checks if not check.hidden and not check.passed]
    return {
        "name": f"Public check: {question.id}",
        "number": f"{number}.1",
        "status": "failed" if failed else "passed",
        "visibility": "visible",
        **_text(failed[0].message if failed else "Passes. Hidden tests remain."),
    }


def _marked(number: int, question: Question, answer: Answer) -> dict[str, Any]:
    paragraphs, said = [], set()
    for check in answer.checks:
        if check.points:
            paragraphs.append(_explained(check, again=check.message in said))
            said.add(check.message)
    return {
        "name": question.id,
        "number": f"{number}.2",
        "score": answer.score,
        "max_score": answer.points,
        "status": "passed" if answer.score == answer.points else "failed",
        "visibility": "after_published",
        **_text("\n\n".join(filter(None, [*paragraphs, answer.note]))),
    }


def _explained(check: Check, again: bool) -> str:
    heading = f"{check.title}: {check.points * check.passed:g} of {check.points:g}"
    if check.passed:
        return heading
    return f"{heading}\n{'As above.' if again else check.message}"


def _text(output: str) -> dict[str, str]:
    """Gradescope would otherwise render a student's error message as HTML."""
    return {"output": output, "output_format": "text"}


def main(root: Path, user: str) -> None:
    from .bundle import Bundle
    from .intake import folder_sources, read_upload
    from .judge import Judge
    from .judge.worker import failure
    from .sandbox.launcher import open_sandbox

    bundle = Bundle(root / "source")
    notes: Sequence[str] = ()
    try:
        with open_sandbox(f"user:{user}") as sandbox:
            upload = read_upload(folder_sources(root / "submission"), bundle.manifest)
            notes = upload.notes
            [(_, result)] = Judge(bundle, sandbox, jobs=1).grade([(None, upload.notebook)])
    except Unreadable as problem:
        result = Result("unreadable", str(problem))
    except Exception as error:
        result = failure(f"{type(error).__name__}: {error}")
    print(result.reason)  # Gradescope shows this to staff only
    results = results_json(result, bundle.manifest, notes)
    write_whole(root / "results/results.json", json.dumps(results, indent=1).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
