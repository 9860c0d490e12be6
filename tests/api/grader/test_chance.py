"""A seed holds every usual source of chance, in each language."""

import os
import tempfile
from itertools import pairwise

import pytest

from api.grader.launch import prepare
from tests.support.grader import needs_tools, write

pytestmark = needs_tools

# Each expression is printed on a line of its own, before and after an answer.
PYTHON = [
    "random.random()",
    "random.Random().random()",
    "random.seed() or random.random()",
    "random.SystemRandom().random()",
    "random.sample(range(99), 9)",
    "secrets.randbelow(10**9)",
    "os.urandom(8)",
    "open('/dev/urandom', 'rb').read(8)",
    "uuid.uuid4()",
    "tempfile.mkdtemp()",
    "os.getpid()",
    *(f"time.{clock}()" for clock in ("time", "time_ns", "monotonic", "perf_counter", "ctime")),
    "time.process_time_ns()",
    "time.strftime('%c')",
    "time.localtime()",
    "datetime.datetime.now()",
    "datetime.datetime.today()",
]
JAVA = [
    "Math.random()",
    "random()",
    "((java.util.function.DoubleSupplier) Math::random).getAsDouble()",
    "new Random().nextLong()",
    "new java.util.Random( ).nextLong()",
    "new Die().nextLong()",
    "new SplittableRandom().nextLong()",
    "ThreadLocalRandom.current().nextInt(1, 999999999)",
    "new SecureRandom().nextLong()",
    "SecureRandom.getInstanceStrong().nextLong()",
    "java.util.random.RandomGenerator.getDefault().nextLong()",
    'java.util.random.RandomGenerator.of("L64X128MixRandom").nextLong()',
    "shuffled()",
    "Set.of(1, 2, 3, 4, 5, 6, 7, Math.abs(8))",
    'Map.of("a", 1, "b", 2, "c", 3, "d", 4, "e", 5, "f", Map.of(), "g", ")")',
    "UUID.randomUUID()",
    "ProcessHandle.current().pid()",
    "System.currentTimeMillis()",
    "System.nanoTime()",
    "LocalTime.now()",
    "java.time.Instant.now()",
    "Clock.systemUTC().millis()",
    "new Date()",
    "Calendar.getInstance().getTimeInMillis()",
]
C = [
    "(srand(time(NULL)), rand())",
    "clock()",
    "getpid()",
    "arc4random()",
    "arc4random_uniform(1000000000)",
    "(rand_s(&drawn), drawn)",
    "(getrandom(&drawn, sizeof drawn, 0), drawn)",
    '(fread(&drawn, sizeof drawn, 1, fopen("/dev/urandom", "rb")), drawn)',
    "(gettimeofday(&micro, NULL), micro.tv_usec)",
    "(clock_gettime(CLOCK_MONOTONIC, &nano), nano.tv_nsec)",
    "GetTickCount()",
    "&drawn",
    "malloc(1)",
]
CPP = [
    "early()",
    "std::random_device()()",
    *(
        f"std::chrono::{clock}_clock::now().time_since_epoch().count()"
        for clock in ("system", "steady", "high_resolution")
    ),
]
JAVASCRIPT = [
    "Math.random()",
    "crypto.randomInt(1, 1e9)",
    "crypto.randomBytes(8).toString('hex')",
    "crypto.randomUUID()",
    "crypto.webcrypto.getRandomValues(new Uint32Array(1))[0]",
    "process.pid",
    "Date.now()",
    "new Date().toISOString()",
    "performance.now()",
    "process.hrtime()",
    "process.hrtime.bigint()",
]


def each(statement, expressions):
    return "\n".join(statement % expression for expression in expressions)


PROGRAMS = {
    "main.py": (
        PYTHON,
        "import datetime, os, random, secrets, tempfile, time, uuid\n"
        f"while True:\n{each('    print(%s)', PYTHON)}\n    input((object(), set('abcdefgh')))",
    ),
    "Main.java": (
        JAVA,
        f"""import java.security.SecureRandom; import java.time.*; import java.util.*;
        import java.util.concurrent.ThreadLocalRandom; import static java.lang.Math.*;
        class Die extends Random {{}}
        public class Main {{
            static List<String> shuffled() {{
                List<String> all = Arrays.asList("abcdefghijklmnop".split(""));
                Collections.shuffle(all);
                return all;
            }}
            public static void main(String[] arguments) throws Exception {{
                for (Scanner in = new Scanner(System.in); ; in.nextLine()) {{
                    {each("System.out.println(%s);", JAVA)}
                    System.out.print("Math.random() " + new int[0]);
        }} }} }}""",
    ),
    "main.c": (
        C,
        f"""#include <stdio.h>\n#include <sys/random.h>\n#include <sys/time.h>
        #include <unistd.h>\n#include <windows.h>
        void show(long value) {{ printf("%ld\\n", value); }}
        int main() {{
            unsigned drawn; struct timeval micro; struct timespec nano;
            for (;; scanf("%*d")) {{ {each("show((long) %s);", C)} }}
        }}""",
    ),
    "main.cpp": (
        CPP,
        f"""#include <chrono>\n#include <iostream>\n#include <random>
        std::mt19937 early(std::random_device{{}}());
        int main() {{
            for (int n; ; std::cin >> n) {{ {each("std::cout << %s << std::endl;", CPP)} }}
        }}""",
    ),
    "main.js": (
        JAVASCRIPT,
        f"""const crypto = require("crypto");
        for (;; prompt()) {{ {each("console.log(%s);", JAVASCRIPT)} }}""",
    ),
}


def played(program, seed, answers=("1",)):
    with program.start(seed) as run:
        return [run.opening.text, *(run.answer(answer).text for answer in answers)]


@pytest.mark.parametrize("name", PROGRAMS)
def test_every_source_follows_from_the_seed_alone(tmp_path, name):
    sources, code = PROGRAMS[name]
    with prepare(write(tmp_path, {name: code})) as program:
        first, again = played(program, 1), played(program, 1, ["2"])
        others = [played(program, seed) for seed in (2, 3)]
    assert again == first
    for texts in zip(first, *others, strict=True):
        for source, *lines in zip(sources, *(text.splitlines() for text in texts), strict=False):
            assert len(set(lines)) == 3, source
        assert min(text.count("\n") for text in texts) == len(sources)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", "import random\nrandom.seed(4)\ninput(random.random())"),
        ("a.c", '#include <stdio.h>\nint main() { printf("%d", rand()); getchar(); }'),
        (
            "A.java",
            """class Random { int nextInt() { return 4; } }
            class A { public static void main(String[] a) {
                System.out.print(new java.util.Random(4).nextInt() + new Random().nextInt());
            } }""",
        ),
    ],
)
def test_a_program_that_fixes_its_seed_or_has_none_draws_the_same(tmp_path, name, code):
    with prepare(write(tmp_path, {name: code})) as program:
        (first,), (second,) = played(program, 1, ()), played(program, 2, ())
    assert float(first) == float(second)


def test_near_seeds_give_unrelated_times(tmp_path):
    code = '#include <stdio.h>\n#include <time.h>\nint main() { printf("%ld", time(0)); }'
    with prepare(write(tmp_path, {"a.c": code})) as program:
        times = [int(played(program, seed, ())[0]) for seed in range(24)]
    assert {time % 6 for time in times} == set(range(6))
    assert all(abs(later - time) > 1000 for time, later in pairwise(times))


def test_the_markers_folders_and_path_change_nothing_that_a_program_sees(tmp_path, monkeypatch):
    code = """#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <unistd.h>
        int main(int count, char **words) {
            printf("%p %p %zu %zu", &count, malloc(1), strlen(*words), strlen(getcwd(0, 0)));
        }"""
    folder, seen = write(tmp_path / "s1", {"a.c": code}), []
    for name in ("short", "a-temporary-folder-with-a-much-longer-name"):
        (tmp_path / name).mkdir()
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / name))
        monkeypatch.setenv("PATH", f"{os.environ['PATH']}:{tmp_path / name}")
        with prepare(folder) as program:
            seen += played(program, 1, ())
    assert seen[0] == seen[1]
    assert seen[0].startswith("0x")


def test_numpy_is_held_too(tmp_path):
    pytest.importorskip("numpy")
    code = "import numpy\nprint(numpy.random.rand())\ninput(numpy.random.default_rng().random())"
    with prepare(write(tmp_path, {"a.py": code})) as program:
        first, again, other = (played(program, seed, ())[0].split() for seed in (1, 1, 2))
    assert first == again
    assert len({*first, *other}) == 4
