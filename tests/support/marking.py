"""Records to mark, made without playing anything, and the exports of four course systems."""

from api.grader.games import assignment
from api.grader.intake.submission import Origin, Submission
from api.grader.judgement import Examination, Judgement, Line
from api.grader.results.record import Record

MOODLE = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Ann O'Neil",a@example.edu,"Submitted for grading",,20.00,Yes,\
"Friday, 2 October 2026, 9:00 AM",-,"Kept, ""as is""
on two lines"
"Participant 12","Zoë Müller",z@example.edu,"Submitted for grading",3.00,20.00,Yes,-,-,
"Participant 13","Cy Absent",c@example.edu,"No submission",,20.00,Yes,-,-,
"""
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Target sum (123),Final Score (2026)
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,20.00,(read only)
"O'Neil, Ann",11,A1,ann,CS1,4.00,,80.00
"Müller, Zoë",12,A2,zoe,CS1,5.00,3.00,100.00
"Absent, Cy",13,A3,cy,CS1,,,
"""
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 25 Score] |1"\t\
"Target sum [Total Pts: 20 Score] |664617"
"O'Neil"\t"Ann"\t"ann"\t""\t"Needs Grading"
"Müller"\t"Zoë"\t"zoe"\t"3.00"\t"3.00"
"Absent"\t"Cy"\t"cy"\t""\t""
"""
BRIGHTSPACE = """\
OrgDefinedId,Last Name,First Name,Target sum Points Grade <Numeric MaxPoints:20 Weight:5>,\
End-of-Line Indicator
#901,O'Neil,Ann,,#
#902,Müller,Zoë,3,#
#903,Absent,Cy,,#
"""


def submission(id, name=None, system=None, key=None, **fields):
    return Submission(id, name or id, {}, origin=system and Origin(system, key), **fields)


def judged(status, *causes):
    dialogue = () if status in ("pass", "skipped") else (Line(text=f"It printed {status}."),)
    words = {"reason": f"Seen: {status}.", "feedback": f"Told: {status}."}
    return Judgement(status=status, dialogue=dialogue, causes=causes, **words)


def record(game="target-sum", **judgements):
    """Every criterion passes but those named, each with a judgement or just a status."""
    given = dict.fromkeys(assignment(game).criteria, "pass") | judgements
    criteria = {name: judged(one) if isinstance(one, str) else one for name, one in given.items()}
    return Record(examination=Examination(criteria=criteria, games=1), patience=10)
