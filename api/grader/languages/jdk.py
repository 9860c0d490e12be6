"""The JDKs on this machine, and the version that a program needs."""

import re
from pathlib import Path

from api.grader.errors import Missing
from api.grader.languages.language import bare_code
from api.grader.running.runtime import Runtime, is_shared_folder, output_of, with_libraries

ANY_MAIN = 25
"""From this version on, `main` need not be static, take arguments or stand in a class."""
_HOMES = (Path("/usr/lib/jvm"),)
_CLASSIC_MAIN = re.compile(
    r"\b(public\s+static|static\s+public)\b[\w\s]{0,80}\bvoid\s+main\s*\(\s*(final\s+)?String"
)
# An older compiler reports these as it would a slip of the hand.
_NEW_SYNTAX = {
    25: r"\bimport\s+module\b",
    22: r"[(, ]_\s*(->|[:,)=])",
    21: r"\bcase\s+(null\b|[A-Z][\w.<>]*(\s+\w+\s*(->|:|when)|\())|\binstanceof\s+[\w.]+\s*\(",
    17: r"\b(case|default)\b[^:;{]{0,80}(->|,)|(=|return)\s*switch\b|\brecord\s+\w+\s*\(|\bsealed\s"
    r"|\binstanceof\s+\w+\s+\w",
}
_TEXT_BLOCKS = 15


def runtime(javac: Path) -> Runtime:
    """Return the JDK that this `javac` belongs to."""
    home = javac.resolve().parent.parent
    if not (home / "release").is_file():  # It is a version manager's shim, or macOS's.
        said = re.search(
            r"java\.home = (.+)", output_of(javac, "-J-XshowSettings:properties", "-version")
        )
        home = Path(said[1]) if said else home
    if is_shared_folder(home / "lib") or not (kit := _at(home)):
        raise Missing("`javac` is not in a JDK's own folder. Install a JDK, and grade again.")
    return kit


def later_than(kit: Runtime) -> Runtime | None:
    """Return the latest JDK that the system's packages installed, if it is later than this."""
    found = (_at(home.resolve()) for folder in _HOMES for home in folder.glob("*"))
    later = [each for each in found if each and each.release[0] > kit.release[0]]
    return max(later, key=lambda each: each.release, default=None)


def version_needed(code: str) -> int:
    """Return the Java version whose syntax the code seems to use, or 0 for any."""
    bare = bare_code(code)
    if not _CLASSIC_MAIN.search(bare):
        return ANY_MAIN
    needed = [number for number, new in _NEW_SYNTAX.items() if re.search(new, bare)]
    return max(needed, default=_TEXT_BLOCKS if '"""' in code else 0)


def _at(home: Path) -> Runtime | None:
    """Return the JDK in this folder, if there is one."""
    javac, release = home / "bin/javac", home / "release"
    if not (javac.is_file() and release.is_file()):
        return None
    version = re.search(r'JAVA_VERSION="(?:1\.)?(\d[^"]*)', release.read_text())
    parts = (home / part for part in ("bin/java", "lib", "conf", "jre", "release"))
    return (
        Runtime(javac, f"Java {version[1]}", (*with_libraries(javac), *parts)) if version else None
    )
