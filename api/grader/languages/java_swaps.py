"""The names in a Java program that are swapped for those of the stand-ins.

Swapping names in the source keeps the JVM's quick start, which `--patch-module` turns off.
"""

from collections.abc import Iterable

_DOT = r"\s*+\.\s*+"
_MEMBER = r"\s*+(?P<dot>\.|::)\s*+"
_NOTHING = r"\s*+\(\s*+\)"
_ARGUMENTS = r"\s*+\((?:[^()]++|\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\))*+\)"
_DATES = (
    *("Instant", "LocalDate", "LocalTime", "LocalDateTime"),
    *("OffsetDateTime", "ZonedDateTime", "Year", "YearMonth"),
)
# Static methods, by their package and class, and the stand-in that has them too.
_METHODS = (
    ("lang", "Math", "random", "Chance"),
    ("lang", "StrictMath", "random", "Chance"),
    ("util", "Collections", "shuffle", "Chance"),
    ("util", "UUID", "randomUUID", "Chance"),
    ("util.random", "RandomGenerator", "getDefault|of", "Chance"),
    ("lang", "System", "currentTimeMillis|nanoTime", "Time"),
    ("lang", "System", "exit", "Host"),
    ("lang", "Thread", "sleep", "Time"),
    ("time", "Clock", "systemUTC|systemDefaultZone", "Time"),
)


def swaps_for(own_types: Iterable[str]) -> dict[str, str]:
    """Return each pattern with its replacement, for a program that declares these types."""
    own = set(own_types)

    def named(package: str, name: str) -> str:
        """Return a pattern for a class's name. One that the program declares is its own."""
        return rf"(?<![\w.$])(?:java\.{package}\.){'' if name in own else '?'}{name}\b"

    random, seed = named("util", "Random"), "parlour.Chance.seed()"
    set_or_map = f"{named('util', 'Set')}|{named('util', 'Map')}"
    swaps = {
        r"\bjavax\.swing\.(JOptionPane|JFrame)\b": r"parlour.\1",
        r"\bimport\s+javax\.swing\.\*\s*;": (
            r"\g<0> import parlour.JOptionPane; import parlour.JFrame;"
        ),
        named("lang", "Thread") + r"\.currentThread\(\)\s*+\.sleep\b": "parlour.Time.sleep",
        r"(?<![\w.])((java\.util\.concurrent\.)?(TimeUnit\.)?([A-Z]*SECONDS|MINUTES))\.sleep\(": (
            r"parlour.Time.sleep(\1, "
        ),
        rf"(\bnew\s++(?:{random}|{named('util', 'SplittableRandom')})\s*+\()(?=\s*+\))": (
            rf"\1{seed}"
        ),
        rf"(\bextends\s++){random}": r"\1parlour.Chance",
        rf"{random}(?=\s*+::\s*+new)": "parlour.Chance",
        named("util.concurrent", "ThreadLocalRandom"): "parlour.ThreadLocalRandom",
        named("security", "SecureRandom"): "parlour.SecureRandom",
        rf"(\bRandomGeneratorFactory{_DOT}\w+\([^()]*+\){_DOT}create\()(?=\))": rf"\1{seed}",
        # Each JVM gives these an order of its own.
        rf"(?:{set_or_map}){_DOT}(?:of|ofEntries|copyOf){_ARGUMENTS}": (
            r"parlour.Chance.ordered(\g<0>)"
        ),
        rf"\bProcessHandle{_DOT}current\(\){_DOT}pid\(\)": "parlour.Chance.pid()",
        rf"(\bnew\s++{named('util', 'Date')}\s*+\()(?=\s*+\))": (
            r"\1parlour.Time.currentTimeMillis()"
        ),
        rf"{named('util', '(?:Gregorian)?Calendar')}{_DOT}getInstance{_NOTHING}"
        rf"|\bnew\s++{named('util', 'GregorianCalendar')}{_NOTHING}": (r"parlour.Time.now(\g<0>)"),
        rf"((?:{'|'.join(named('time', name) for name in _DATES)}){_DOT}now\()(?=\s*+\))": (
            r"\1parlour.Time.systemUTC()"
        ),
    }
    for package, name, methods, stand_in in _METHODS:
        swaps[rf"{named(package, name)}{_MEMBER}(?=({methods})\b)"] = rf"parlour.{stand_in}\g<dot>"
        # A method that is imported by name comes before one that is imported with the rest.
        imports = (f" import static parlour.{stand_in}.{each};" for each in methods.split("|"))
        swaps[rf"\bimport\s++static\s++java\.{package}\.{name}\.\*\s*+;"] = (
            rf"\g<0>{''.join(imports)}"
        )
    return swaps
