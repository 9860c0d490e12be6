"""Say why a submission holds no program that can be started, and what to send instead."""

import re
from collections.abc import Sequence
from pathlib import Path

from api.grader import languages
from api.grader.errors import WHAT_TO_SEND, Broken, Unplayable, Unsupported
from api.grader.languages.compiling import check_is_source
from api.grader.languages.language import Source, bare_code

_MAINS = {"Java": "public static void main(String[] args)", "C": "int main()", "C++": "int main()"}
_FUNCTION = re.compile(r"\b(void|int)\s++(\w{4})\s*+\(")


def why(folder: Path, files: Sequence[Path]) -> Unplayable:
    """Return the exception for these files in `folder`, among which no program was found."""
    listing = "\n".join(map(str, files))
    filled = [file for file in files if (folder / file).stat().st_size]
    for language in (each for each in languages.LANGUAGES if each.title in _MAINS):
        if own := [file for file in filled if file.suffix.lower() in language.suffixes]:
            # BlueJ starts a program at any method.
            needs_main = not any(file.name == "package.bluej" for file in files)
            sources = [Source.read(folder, file) for file in own]
            check_is_source(sources[0].text, listing)
            return _without_main(_MAINS[language.title], sources, listing, needs_main)
    if archives := [file.name for file in files if file.suffix.lower() in languages.ARCHIVES]:
        reason = f"{archives[0]} cannot be opened, since it is not a zip."
        return Unsupported(reason, listing, feedback=f"{reason} {WHAT_TO_SEND}")
    if not filled:
        feedback = f"What you handed in is empty. {WHAT_TO_SEND}"
        return Broken("It holds no program.", listing, feedback=feedback)
    *titles, last = (language.title for language in languages.LANGUAGES)
    name, source = filled[0].name, f"{', '.join(titles)} or {last}"
    return Unsupported(
        f"It has files, such as {name}, but no {source} program that the grader can start.",
        listing,
        feedback=f"You handed in {name}, which is not a program's source code in {source}. "
        f"{WHAT_TO_SEND}",
    )


def _without_main(main: str, sources: Sequence[Source], listing: str, needs: bool) -> Unplayable:
    """Return the exception for source that has no `main`. Only a misspelt one is a fault."""
    for source in sources:
        for kind, name in _FUNCTION.findall(bare_code(source.text)):
            if needs and sorted(name.lower()) == sorted("main"):
                lines = source.text.split("\n")
                line = next((each for each in lines if re.search(rf"{name} *\(", each)), "")
                reason = f"It has `{kind} {name}` where it needs `{main}`, so it cannot start."
                return Broken(reason, f"{source.path}: {line.strip()}")
    reason = f"It has no `{main}`, so the grader cannot start it."
    return Unsupported(
        reason,
        listing,
        feedback=(
            f"Your program has no `{main}`, so it cannot be started. If that is in another file, "
            "hand that in too."
        ),
    )
