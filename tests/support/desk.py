"""A class at the desk: in this process, or served by `parlour mark`."""

import html
import re
import subprocess
from contextlib import contextmanager

from tests.support.grader import BROKEN, RIGHT, WINDOWED, WRONG
from tests.support.marking import CANVAS, Teacher
from tests.support.processes import PARLOUR

SCHEME = 'max_score = 20\n[by_hand.style]\ntitle = "Style"\nweight = 100\n'
EXPORT = f'{CANVAS}"Window, Win",14,A4,win,CS1,,,\n'
DOWNLOAD = {
    "a_11_901_a.py": RIGHT,
    "b_LATE_12_902_b.py": WRONG,
    "c_13_903_c.py": BROKEN,
    "d_14_904_d.py": WINDOWED,
}


def graded_class(folder, download=DOWNLOAD, export=EXPORT):
    """A teacher whose class waits for `style`, which is worth 10 of 20, and for 14's window."""
    teacher = Teacher(folder)
    teacher.write({"scheme.toml": SCHEME, "export.csv": export})
    teacher.download(download)
    teacher.grade("--scheme=scheme.toml", "--gradebook=export.csv", "--column=target")
    return teacher


def seen_in(page: str) -> str:
    return re.search(r'name="seen" value="(\w+)"', page)[1]


def problem_in(page):
    found = re.search(r'role="alert">(.*?)</p>', page, re.DOTALL)
    return found and html.unescape(found[1])


@contextmanager
def served(folder, *options):
    """Give the process of `parlour mark`, and its link."""
    command = [PARLOUR, "mark", "--port=0", "--no-sandbox", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, re.search(r"http\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
