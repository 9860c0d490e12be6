"""A compiler or interpreter as it is installed here, and what of it the sandbox must show."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from api.grader.errors import Missing

SYSTEM_FOLDERS = tuple(
    Path(prefix, name)
    for prefix in ("/usr", "/usr/local", "/")
    for name in ("bin", "sbin", "lib", "lib64", "libexec", "include", "share")
)
"""The sandbox always shows these."""
# Conda keeps the libraries that its packages load in a `lib` of the environment's own.
_DESCRIBE_ITSELF = """import json, os, sys
folders = [os.path.dirname(os.__file__), os.path.join(sys.prefix, "pyvenv.cfg")]
folders += [each for each in sys.path if each.endswith(("lib-dynload", "-packages"))]
base = getattr(sys, "base_prefix", sys.prefix)
folders += [os.path.join(base, "lib")] * os.path.isdir(os.path.join(base, "conda-meta"))
print(json.dumps([sys.executable, sys.version.split()[0], folders]))"""


@dataclass(frozen=True)
class Runtime:
    """One installed compiler or interpreter."""

    command: Path
    version: str
    """Such as "Python 3.11.7"."""
    mounts: tuple[Path, ...] = ()
    """The files and folders that the sandbox must show for it, and nothing else beside them."""

    @property
    def release(self) -> tuple[int, ...]:
        """The numbers of the version, for comparing."""
        return tuple(map(int, re.findall(r"\d+", self.version)))


def find_tool(tool: str, package: str) -> Path:
    """Return the path of a command, or raise `Missing` with the package to install."""
    if found := shutil.which(tool):
        return Path(found).absolute()
    raise Missing(f"`{Path(tool).name}` is not installed. Install {package}, and grade again.")


def output_of(tool: Path, *arguments: str) -> str:
    """Run a tool outside the sandbox, where a version manager's shim works. Return its output."""
    try:
        return subprocess.run(
            [tool, *arguments],
            cwd="/",
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            check=True,
            timeout=60,
        ).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        raise Missing(f"`{tool.name}` does not run on this machine.") from None


def of_python(python: Path) -> Runtime:
    """Return an interpreter, with its version and the folders of its libraries."""
    return own_python() if python == Path(sys.executable) else _ask_python(python)


@cache
def own_python() -> Runtime:
    """Return the interpreter that runs Parlour. Forks that are made after this need not ask."""
    return _ask_python(Path(sys.executable))


def _ask_python(python: Path) -> Runtime:
    try:
        executable, version, folders = json.loads(
            output_of(python, "-Ec", _DESCRIBE_ITSELF).split("\n")[-1]
        )
    except (ValueError, TypeError):
        raise Missing(f"`{python.name}` is not a Python interpreter.") from None
    mounts = (*with_libraries(Path(executable)), *map(Path, folders))
    return Runtime(Path(executable), f"Python {version}", mounts)


def of_any_command(command: Path) -> Runtime:
    """Guess what a command in an unknown language needs the sandbox to show.

    In the home folder, only the parts that bear the command's name are taken to be its own.
    """
    name = re.sub(r"[\d.-]+$", "", command.resolve().name)
    parts = [f"{folder}/{start}{name}*" for folder in ("lib*", "share") for start in ("", "lib")]
    if not command.resolve().is_relative_to(Path.home().resolve()):
        parts += ["bin", "lib*", "conf", "pyvenv.cfg"]
    return Runtime(command, "", (*with_libraries(command), *installed_parts(command, parts)))


def is_in_system_folder(path: Path) -> bool:
    return any(map(path.is_relative_to, SYSTEM_FOLDERS))


def with_libraries(program: Path) -> tuple[Path, ...]:
    """Return a program's path, and those of the shared libraries that it loads."""
    if is_in_system_folder(program.resolve()) or not shutil.which("ldd"):
        return (program,)
    listing = subprocess.run(["ldd", program.resolve()], capture_output=True, errors="replace")
    return program, *map(Path, re.findall(r"=> (/.*) \(0x", listing.stdout))


def installed_parts(program: Path, patterns: Iterable[str]) -> tuple[Path, ...]:
    """Return the paths that match these patterns, in the folder above the program's `bin`."""
    prefix = program.resolve().parent.parent
    return tuple(part for pattern in patterns for part in prefix.glob(pattern))


def is_shared_folder(path: Path) -> bool:
    """Whether it is the home folder, or one in which many programs or their data are kept."""
    return path.resolve() in _shared_folders(Path.home())


@cache
def _shared_folders(home: Path) -> set[Path]:
    tops = (home.resolve(), home.resolve() / ".local")
    folders = {top / folder.name for top in tops for folder in SYSTEM_FOLDERS}
    return folders | {above for folder in folders for above in folder.parents}
