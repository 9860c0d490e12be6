"""One submission's grade as Gradescope's `results.json`."""

from typing import Any

from api.grader.results.marked_class import Student
from api.grader.results.marks import Mark, rounded


def results(student: Student) -> dict[str, Any]:
    """Return `results.json`, all of which the student reads.

    It cannot hold undecided marks, so it leaves them out and says so.
    """
    grade = student.grade
    summary = [f"Your mark is {grade.score} of {rounded(grade.max_score)}."]
    if not grade.is_final:
        summary.append(f"This score is not final: {grade.undecided} marks wait for a person.")
    for marks, comment in grade.adjustments:
        summary.append(f"Adjusted by {rounded(marks):+}. {comment}".strip())
    return {
        "score": grade.score,
        "output": " ".join([*summary, *grade.comments]),
        "output_format": "text",
        "test_output_format": "text",
        "tests": [_test(mark) for mark in grade.marks],
    }


def _test(mark: Mark) -> dict[str, Any]:
    """Return one criterion as one of Gradescope's tests."""
    paragraphs: list[str | None] = [mark.feedback]
    if seen := mark.evidence:
        paragraphs += [
            "\n".join(f"> {line.text}" if line.typed else line.text for line in seen.dialogue),
            seen.should_say and f"What was expected: {seen.should_say}",
        ]
    aside = "" if mark.counts else " (not counted)"
    if mark.waits:
        aside = " (waits for a person)"
    test = {
        "name": f"{mark.name}: {mark.criterion.title}{aside}",
        "score": rounded(mark.earned),
        "max_score": rounded(mark.worth),
        "output": "\n\n".join(filter(None, [*paragraphs, *mark.remarks])),
    }
    if mark.counts and not mark.waits:
        test["status"] = "passed" if mark.status == "pass" else "failed"
    return test
