"""Programs of the corpus get the marks that their labels give, in words fit for a student."""

import re

import pytest

from api.grader.games import assignment
from benchmarks.accuracy import grade
from benchmarks.corpus import CORPUS, Replay, labelled
from tests.support.grader import needs_tools

PROGRAMS = [one for folder in sorted(CORPUS.glob("*/")) for one in labelled(folder)]
UNDECIDED = set((CORPUS / "undecided.txt").read_text().split())


def check(program, examination):
    assert set(program.score(examination).values()) <= {"right", "needs review"}
    for judgement in examination.criteria.values():
        own_words = re.sub(r'"[^"]*"', "", judgement.feedback)
        assert own_words
        assert not re.search(r"\?|(?i:the student|the marker|overrid|sandbox)", own_words)
        if judgement.status == "fail" and judgement.dialogue:
            assert sum(line.marked for line in judgement.dialogue) == 1


@pytest.mark.parametrize("program", [one for one in PROGRAMS if one.recording.exists()], ids=str)
def test_a_recorded_program_is_marked_as_it_is_labelled(program):
    examination = assignment(program.game).examine({}, Replay(program))
    check(program, examination)
    assert program.is_decided(examination) == (str(program) not in UNDECIDED)


@needs_tools
@pytest.mark.slow(reason="builds and plays whole programs")
@pytest.mark.parametrize("program", PROGRAMS, ids=str)
def test_a_program_that_is_played_is_marked_as_it_is_labelled(program):
    examination = grade(program, records=False).examination
    check(program, examination)
    assert program.is_decided(examination) or str(program) in UNDECIDED
