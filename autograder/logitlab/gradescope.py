"""Gradescope's results format, and `python -m logitlab.gradescope`, which its runner calls."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from labkit.notebook import Unreadable
from labkit.pictures import without_pictures
from labkit.places import question_label
from labkit.runner.launcher import open_launcher
from labkit.written import Written, written_answers

from .files import write_whole
from .intake import Upload, folder_sources, read_upload
from .manifest import Manifest, Question
from .results import Answer, Check, Result
from .sandbox import AsUser
from .trials import trials

_FAILED = "The grader failed on this notebook. This is not a mark: please tell your instructor."
_LONGEST_ANSWER = 50_000  # characters; Gradescope cuts the middle out of an output of 100,000


def results_json(result: Result, manifest: Manifest, notes: Sequence[str] = ()) -> dict[str, Any]:
    """What students see at once comes from the notebook's run and the public tests alone."""
    ungraded = {"extra_data": {"status": result.status}, "tests": []}
    if result.status == "unreadable":
        return {"score": 0, **_text(result.reason), **ungraded}
    if result.status != "graded":
        # No score, so that it cannot read as a zero; and no cause, which could quote a hidden test.
        return {**_text(result.reason if result.status == "missing" else _FAILED), **ungraded}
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
        "score": result.score,  # required, because the public checks have none
        **_text("\n\n".join(paragraphs)),
        "stdout_visibility": "hidden",
        "extra_data": {"status": result.status},
        "tests": public + [_marked(number, *pair) for number, pair in enumerate(pairs, 1)],
    }


def _title(question: Question | Written) -> str:
    return f"{question_label(question.id)}. {question.title}"


def _public(number: int, question: Question, answer: Answer) -> dict[str, Any]:
    public = [check for check in answer.checks if not check.hidden]
    failed = [check for check in public if not check.passed]
    passed = "\n".join(["Passes. Hidden tests remain.", *(c.message for c in public if c.message)])
    return {
        "name": f"Public check: {_title(question)}",
        "number": f"{number}.1",
        "status": "failed" if failed else "passed",
        "visibility": "visible",
        **_text(failed[0].message if failed else passed),
        "extra_data": {"question": question.id},
    }


def _marked(number: int, question: Question, answer: Answer) -> dict[str, Any]:
    paragraphs = [question.prompt] if question.options and not answer.score else []
    lost: list[Check] = []
    for check, points, earned in trials(answer):
        paragraphs.append(f"{check.title}: {earned:g} of {points:g}")
        if not check.passed:
            again = any(earlier.message == check.message for earlier in lost)
            paragraphs[-1] += f"\n{'As above.' if again else check.message}"
            lost.append(check)
    return {
        "name": _title(question),
        "number": f"{number}.2",
        "score": answer.score,
        "max_score": answer.points,
        "status": "passed" if answer.score == answer.points else "failed",
        "visibility": "after_published",
        **_text("\n\n".join(filter(None, [*paragraphs, answer.note]))),
        "extra_data": {
            "question": question.id,
            "diagnosis": next((check.mistake for check in lost if check.mistake), None),
            "slip": next((check.slips[0].before for check in lost if check.slips), None),
        },
    }


def _text(output: str) -> dict[str, str]:
    """Gradescope would otherwise render a student's error message as HTML."""
    return {"output": output, "output_format": "text"}


def staff_entries(result: Result, manifest: Manifest, upload: Upload) -> list[dict[str, Any]]:
    """What markers need, as unscored tests. These hold rubrics, so only Gradescope gets them."""
    answers = written_answers(upload.notebook, manifest.written)
    entries = [
        (f"To mark: {_title(question)}", _beside_rubric(question, answers[question.id]), "hidden")
        for question in manifest.written
    ]
    if flags := [*upload.flags, *result.flags]:
        entries.insert(0, ("For staff: look at this submission", "\n\n".join(flags), "hidden"))
    # Gradescope withholds its own total from a student while any test is hidden from them.
    most = sum(question.points for question in manifest.questions)
    entries.append(("Autograded total", f"{result.score:g} of {most:g}", "after_published"))
    return [
        {"name": name, "number": str(number), "visibility": visibility, **_text(output)}
        for number, (name, output, visibility) in enumerate(entries, len(manifest.questions) + 1)
    ]


def _beside_rubric(question: Written, answer: str) -> str:
    text = without_pictures(answer)
    parts = [text[:_LONGEST_ANSWER] or "No answer was found. Look in the notebook before giving 0."]
    if text != answer or len(text) > _LONGEST_ANSWER:
        parts.append("[Open the notebook for the pictures or the rest of this answer.]")
    rows = [f"{row.points:g} points. {row.title}. {row.guidance}" for row in question.rows]
    rubric = [f"RUBRIC ({question.points:g} points)", *rows, question.rubric]
    return "\n\n".join(["THE STUDENT'S ANSWER", *parts, *rubric]).strip()


def main(root: Path, user: str) -> int:
    """Returns the exit status. What it prints, Gradescope shows to staff only.

    Where there is no mark to give, it writes no results. Gradescope then reports that the
    autograder failed to execute, which no student or marker can take for a mark.
    """
    from .bundle import Bundle
    from .judge import Judge

    path = root / "results/results.json"
    path.unlink(missing_ok=True)
    bundle = Bundle(root / "source")
    try:
        with open_launcher(AsUser(user)) as launcher:
            upload = read_upload(folder_sources(root / "submission"), bundle.manifest)
            [(_, result)] = Judge(bundle, launcher, jobs=1).grade([(None, upload.notebook)])
    except Unreadable as problem:
        results = results_json(Result("unreadable", str(problem)), bundle.manifest)
    else:
        if result.status == "error" or result.holds:
            print("No mark was given.", result.reason, *result.holds, sep="\n")
            return 1
        results = results_json(result, bundle.manifest, upload.notes)
        if result.status == "graded":
            results["tests"] += staff_entries(result, bundle.manifest, upload)
    write_whole(path, json.dumps(results, indent=1).encode())
    return 0


if __name__ == "__main__":
    sys.stderr = sys.stdout  # a traceback, too, is the cause that staff need
    sys.exit(main(Path(sys.argv[1]), sys.argv[2]))
