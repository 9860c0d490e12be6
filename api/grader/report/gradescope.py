"""One submission's grade as Gradescope's `results.json`."""

from typing import Any

from api.grader.results.marks import Grade, Mark, rounded


def results(grade: Grade) -> dict[str, Any]:
    """Gradescope has no state for undecided marks, so they are left out and said to be."""
    summary = [f"Verdict: {grade.verdict}."]
    if grade.waiting:
        summary.append(f"This score is not final: {grade.undecided} marks wait for a person.")
    return {
        "score": grade.score,
        "output": " ".join([*summary, *grade.notes]),
        "output_format": "text",
        "test_output_format": "text",
        "tests": [_test(mark) for mark in grade.marks],
    }


def _test(mark: Mark) -> dict[str, Any]:
    judgement = mark.judgement
    paragraphs = [
        judgement.reason,
        "\n".join(f"> {line.text}" if line.typed else line.text for line in judgement.dialogue),
        judgement.should_say and f"What was expected: {judgement.should_say}",
    ]
    aside = " (waits for a person)" if mark.waits else "" if mark.counts else " (not counted)"
    test = {
        "name": f"{mark.name}: {mark.criterion.title}{aside}",
        "score": rounded(mark.earned),
        "max_score": rounded(mark.worth),
        "output": "\n\n".join(filter(None, paragraphs)),
    }
    if mark.counts and not mark.waits:
        test["status"] = "passed" if mark.status == "pass" else "failed"
    return test
