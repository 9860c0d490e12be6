"""Start all the runs of a plain Java program in one JVM, which takes a tenth of the time.

A run then gets fresh classes, streams and chance, but the same JVM. So a program is plain only if
it uses nothing through which one run could reach the next. Any other gets a JVM for each run.
"""

import re
from collections.abc import Collection
from pathlib import Path

_LIBRARY_CLASS = re.compile(rb"(?:javax?|jdk|sun)/[\w/$]+")
_PLAIN_CLASS = re.compile(
    rb"java/(lang/(invoke/|runtime/)?(?!Thread|Inheritable|ClassLoader|Security|Module)"
    rb"|util/(function/|stream/|regex/|random/)?(?!Timer|Resource|Service)"
    rb"|io/(?!Console|FileDescriptor|Object)|(text|math|nio/charset|time(/\w+)?)/)[\w$]+"
    rb"|java/util/concurrent/TimeUnit|java/security/NoSuchAlgorithmException"
    rb"|java/awt/(Component|Frame|HeadlessException)|javax/swing/Icon"  # In the dialogs' methods.
)
_LASTING_CALL = re.compile(
    rb"set(Default|Propert)|clearProperty|getResource|ClassLoader|forName|getStackTrace"
    rb"|parallel|\x08finalize|identityHashCode"
)
_CATCHES_ERRORS = re.compile(r"\bcatch\s*+\([^()]{0,200}?\b(Throwable|Error)\b")
_KEY_TYPE = re.compile(r"(?:Map|Set|Hashtable)\s*+<\s*+([\w$]++)")


def is_plain(classes: Path, code: str, own_types: Collection[str]) -> bool:
    """Whether the runs of the program that was compiled to `classes` can share a JVM."""
    # The order of such a map follows its keys' identities, which differ from run to run.
    if _CATCHES_ERRORS.search(code) or not set(_KEY_TYPE.findall(code)).isdisjoint(own_types):
        return False
    # A class file names all that it uses in plain text.
    compiled = b"\0".join(file.read_bytes() for file in classes.rglob("*.class"))
    return not _LASTING_CALL.search(compiled) and all(
        map(_PLAIN_CLASS.fullmatch, _LIBRARY_CLASS.findall(compiled))
    )
