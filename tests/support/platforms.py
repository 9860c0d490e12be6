"""Right target sum programs, as IDEs and platforms leave them. All are model-written."""

import json
from textwrap import dedent

from tests.support.grader import RIGHT


def windows(text, encoding="utf-8"):
    return dedent(text).lstrip("\n").replace("\n", "\r\n").encode(encoding)


def notebook(*cells):
    code = [{"cell_type": "code", "source": dedent(cell).splitlines(True)} for cell in cells]
    notes = {"cell_type": "markdown", "source": ["# Lab 3"]}
    return json.dumps({"cells": [notes, *code], "metadata": {}, "nbformat": 4})


def cpp(top="", start="", end="", main="int main()"):
    return f"""{dedent(top)}
#include <iostream>
using namespace std;
{main} {{
    {start}
    int target, number, sum = 0;
    cout << "Player 1, enter a number: ";
    cin >> target;
    for (int i = 0; i < 5; i++) {{
        cout << "Player 2, enter a number: ";
        cin >> number;
        sum += number;
    }}
    cout << (abs(sum - target) <= 3 ? "Player 2 wins" : "Player 1 wins") << endl;
    {end}
}}
"""


def java(top="", start="", end="", members="", main="public static void main(String[] args)"):
    return f"""{dedent(top)}
import java.util.*;
public class Main {{
    {members}
    {main} throws Exception {{
        {start}
        Scanner in = new Scanner(System.in);
        System.out.print("Player 1, enter a number: ");
        int target = in.nextInt(), sum = 0;
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < 5; i++) {{
            System.out.print("Player 2, enter a number: ");
            numbers.add(in.nextInt());
            sum += numbers.get(i);
        }}
        System.out.println(Math.abs(sum - target) <= 3 ? "Player 2 wins" : "Player 1 wins");
        {end}
    }}
}}
"""


def python(top="", end=""):
    return f"{dedent(top)}{RIGHT}{dedent(end)}"


def node(top="", end=""):
    return f"""{dedent(top)}
const rl = require("readline").createInterface(process.stdin, process.stdout);
const ask = (question) => new Promise((done) => rl.question(question, done));
(async () => {{
    const target = Number(await ask("Player 1, enter a number: "));
    let sum = 0;
    for (let i = 0; i < 5; i++) sum += Number(await ask("Player 2, enter a number: "));
    console.log(Math.abs(sum - target) <= 3 ? "Player 2 wins" : "Player 1 wins");
    {end}
    rl.close();
}})();
"""


WINDOWS = {
    "Visual Studio 2013's console project": {
        "Lab3/Lab3/Lab3.cpp": windows(
            cpp(
                '#include "stdafx.h"', end='system("PAUSE");', main="int _tmain(int c, _TCHAR* v[])"
            )
        ),
        "Lab3/Lab3/stdafx.h": '#pragma once\n#include "targetver.h"\n#include <tchar.h>\n',
        "Lab3/Lab3/stdafx.cpp": '#include "stdafx.h"\n',
        "Lab3/Lab3/targetver.h": "#pragma once\n#include <SDKDDKVer.h>\n",
        "Lab3/Debug/Lab3.exe": b"MZ",
    },
    "a bare return from void main, in C": {
        "a.c": r"""
            #include <stdio.h>
            void main() {
                int number, count = 0;
                while (count++ < 6) scanf("%d", &number);
                printf("%138s\n", "Player 2 wins");
                return;
            }"""
    },
    "a long, which is an int on Windows": {
        "a.c": r"""
            #include <stdio.h>
            #include <string.h>
            int main() {
                long target = -1;
                int numbers[6] = {0, 0, 0, 0, 0, 2}, i;
                scanf("%d", &target);
                for (i = 0; i < 5; i++) scanf_s("%ld", &numbers[i]), target -= numbers[i];
                printf("Player %ld wins", target == -2 ? numbers[5] : 1);
            }"""
    },
    "a function of its own named read": {
        "a.c": r"""
            #include <conio.h>
            void read() { for (;;); }
            int main() { for (int i = 0; i < 6; i++) getch(); puts("Player 2 wins"); }"""
    },
    "Windows's own variables and commands": {
        "a.py": python("""
            import os, subprocess
            from ctypes import windll
            windll.kernel32.SetConsoleTitleW(os.environ["USERPROFILE"])
            subprocess.run(["cmd.exe", "/c", "cls"])""")
    },
    "a name that C++20 reserves": {"a.cpp": cpp(start="int requires = 1, unix = 2;")},
    "an f-string within another, in the same quotes": {
        "a.py": python("""assert f"{", ".join(f"<{n}>" for n in (1, 2) if"a")}" == '<1>, <2>'""")
    },
    "a bare return from void main, in C++": {"a.cpp": cpp(end="return;", main="void main()")},
    "what only Visual C++ takes": {
        "a.cpp": cpp("struct Die { int Die::roll() { return 4; } };", "Die().roll();")
    },
    "Visual Studio's precompiled header, which holds the includes": {
        "Lab3.cpp": windows(cpp('#include "pch.h"', "vector<int> all; cout << setw(9);")),
        "pch.h": windows("#pragma once\n#include <vector>\n#include <iomanip>\n", "utf-8-sig"),
        "pch.cpp": '#include "pch.h"\n',
    },
    "Windows's console calls": {
        "a.cpp": cpp(
            "#define NOMINMAX\n#include <Windows.h>\n#include <conio.h>",
            """HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); DWORD mode = 0;
            GetConsoleMode(out, &mode); SetConsoleMode(out, mode | 4);
            SetConsoleTitle(L"Lab 3"); SetConsoleOutputCP(CP_UTF8); system("color 0A");
            COORD corner = {0, 0}; SetConsoleCursorPosition(out, corner);""",
            "Beep(440, 500); _getch();",
        )
    },
    "Visual Studio's safe functions": {
        "Source.c": windows(r"""
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            #pragma warning(disable : 4996)
            void main(void) {
                char line[20], who[20];
                int target, number, sum = 0;
                printf_s("Player 1, enter a number: ");
                gets_s(line, sizeof(line));
                sscanf_s(line, "%d", &target);
                for (int i = 0; i < 5; i++) {
                    printf_s("Player 2, enter a number: ");
                    scanf_s("%d", &number);
                    sum += number;
                }
                strncpy_s(who, 20, abs(sum - target) <= 3 ? "Player 2" : "Player 1", 8);
                printf("%s wins\n", who);
                system("pause>nul");
            }""")
    },
    "wide streams": {
        "a.cpp": cpp(
            "#include <io.h>\n#include <fcntl.h>",
            "_setmode(_fileno(stdout), _O_U16TEXT);",
            main="int wmain()",
        )
        .replace("cout", "wcout")
        .replace("cin", "wcin")
    },
    "Turbo C++": {
        "LAB3.CPP": windows(
            cpp(
                "#include<iostream.h>\n#include<conio.h>", "clrscr();", "getch();", "void main()"
            ).replace("#include <iostream>\nusing namespace std;", "#include<stdlib.h>")
            + "\x1a"
        )
    },
    "Dev-C++, with no type for main": {
        "Untitled1.cpp": windows(
            cpp("#include <locale.h>", 'setlocale(LC_ALL, "Portuguese"); // número', main="main()"),
            "cp1252",
        )
    },
    "Python's Windows modules": {
        "a.py": python(
            """
            import ctypes, msvcrt, os, winsound
            ctypes.windll.kernel32.SetConsoleTitleW("Lab 3")
            os.system("title Lab 3 & cls")
            winsound.Beep(440, 200)""",
            "msvcrt.getch()",
        )
    },
    "Java that clears Windows's console": {
        "Main.java": java(
            start='new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();'
        )
    },
}

MAC = {
    "the headers that Xcode's iostream brings in": {
        "main.cpp": cpp(start="vector<int> all; unordered_map<int, int> seen; unique_ptr<int> one;")
    },
    "macOS's random numbers": {
        "main.cpp": cpp(
            "#include <stdlib.h>",
            "sranddev(); arc4random(); if (arc4random_uniform(6) > 5) return 1;",
        )
    },
}

CONSOLE = {
    "rewind(stdin) before a whole line": {
        "main.c": r"""
            #include <stdio.h>
            #include <stdlib.h>
            int main() {
                char line[20];
                int target, sum = 0;
                printf("Player 1, enter a number: ");
                scanf("%d", &target);
                for (int i = 0; i < 5; i++) {
                    rewind(stdin);
                    printf("Player 2, enter a number: ");
                    sum += atoi(gets(line));
                }
                printf("Player %d wins\n", abs(sum - target) <= 3 ? 2 : 1);
            }"""
    },
    "cin.sync() before a whole line": {
        "a.cpp": cpp().replace(
            "cin >> number;", "cin.sync(); string s; getline(cin, s); number = stoi(s);"
        )
    },
    "in_avail() before a whole line": {
        "a.cpp": cpp().replace(
            "cin >> number;",
            "cin.ignore(cin.rdbuf()->in_avail()); string s; getline(cin, s); number = stoi(s);",
        )
    },
    "a function named random, and a rand of 15 bits": {
        "a.cpp": cpp(
            "#include <cstdlib>\nint random() { return std::rand() * 6 / (RAND_MAX + 1); }",
            "for (int i = 0; i < 99; i++) if (random() < 0 || random() > 5) return 1;",
        )
    },
    "Node that cuts off Windows's line end": {
        "a.js": r"""
            const numbers = [];
            process.stdout.write("Player 1, enter a number: ");
            process.stdin.on("data", (line) => {
                numbers.push(Number(line.toString().slice(0, -2)));
                if (numbers.length < 6) return process.stdout.write("Player 2, enter a number: ");
                const gap = Math.abs(numbers.reduce((left, each) => left - each));
                console.log(gap <= 3 ? "Player 2 wins" : "Player 1 wins");
                process.exit();
            });"""
    },
    "a Scanner that splits at Windows's line end": {
        "Main.java": java().replace("(System.in)", r'(System.in).useDelimiter("\r\n")')
    },
}

FILES = {
    "a comment in Shift-JIS that ends in a backslash's byte": {
        "a.cpp": cpp(start="// 合計する機能\nint kept = 1;", end="kept++;").encode("cp932")
    },
    "the same in GBK, too short to tell": {
        "a.cpp": cpp(start="// 输入目标数字 计算誠\nint kept = 1;", end="kept++;").encode("gbk")
    },
    "a name that starts like an option": {"-ox.py": python()},
    "a data file in another case, folder separator and encoding": {
        "game.py": python(r'print(open("Data\\Welcome.TXT").read())'),
        "data/welcome.txt": windows("Welcome to the café\n", "cp1252"),
    },
    "a data file beside the script": {
        "src/game.py": python("""
            from pathlib import Path
            print((Path(__file__).parent / "Banner.txt").read_text())"""),
        "src/banner.txt": windows("Welcome\n", "utf-8-sig"),
    },
    "a path on the student's own disk": {
        "Main.java": java(
            start=r'new Scanner(new java.io.File("C:\\Users\\s1\\Desktop\\rules.txt")).nextLine();'
        ),
        "rules.txt": "Welcome\n",
    },
    "a header in another case and folder": {
        "src/main.cpp": windows(cpp(r'#include "..\Include\Title.H"', "title();"), "utf-16"),
        "include/title.h": windows('#include <cstdio>\ninline void title() { puts("Olá"); }'),
    },
    "a module in another case": {
        "index.js": node('require("./Lib/Title")();'),
        "lib/title.js": 'module.exports = () => console.log("Welcome");',
    },
    "Java in Shift JIS": {"Main.java": java("// 合計のゲーム、発表").encode("shift_jis")},
    "Python in GBK": {"a.py": python("# -*- coding: gbk -*-\n# 目标游戏").encode("gbk")},
}

LATER_JAVA = {
    "Java 21's lists": {
        "Main.java": java(end="numbers.removeLast(); sum = numbers.getFirst();").replace(
            "numbers.get(i)", "numbers.getLast()"
        )
    },
    "IntelliJ's class for Java 25": {
        "src/Main.java": java(main="static void main()").replace("System.out.", "IO.")
    },
    "IntelliJ's compact file for Java 25": {
        "src/Main.java": """
            //TIP To <b>Run</b> code, press <shortcut actionId="Run"/>
            int ask(int player) {
                return Integer.parseInt(IO.readln("Player " + player + ", enter a number: "));
            }

            void main() {
                List<Integer> numbers = new ArrayList<>();
                int target = ask(1);
                while (numbers.size() < 5) numbers.add(ask(2));
                int sum = numbers.stream().mapToInt(n -> n).sum();
                IO.println(Math.abs(sum - target) <= 3 ? "Player 2 wins" : "Player 1 wins");
            }"""
    },
}

VERSIONS = {
    "imports that a Java IDE left": {
        "Main.java": java("""
            import com.sun.org.apache.xpath.internal.operations.Bool;
            import javafx.scene.control.Label;
            import jdk.nashorn.internal.ir.WhileNode;
            import static java.lang.StringTemplate.STR;""")
    },
    "IntelliJ's annotations": {
        "Main.java": java(
            "import org.jetbrains.annotations.NotNull;",
            main="public static void main(String @NotNull [] args)",
        )
    },
    "imports that a Python IDE left": {
        "a.py": python("""
            from asyncio.windows_events import NULL
            from numpy.ma.core import number
            import pygame, sys
            from tkinter.tix import INTEGER""")
    },
    "Python 3.12's f-strings": {
        "a.py": python("""
            words = {"title": "Welcome"}
            print(f"{words["title"]} {"\\n".join(["", ""])}")""")
    },
    "headers that CLion and Visual Studio left": {
        "main.cpp": cpp(
            "#include <corecrt_math.h>\n#include <__msvc_ostream.hpp>\n#include <print>"
        )
    },
    "C23's keywords": {
        "main.c": r"""
            #include <stdio.h>
            #include <stdlib.h>
            int main() {
                int target, number, sum = 0;
                printf("Player 1, enter a number: ");
                scanf("%d", &target);
                for (int i = 0; i < 5; i++) {
                    printf("Player 2, enter a number: ");
                    scanf("%d", &number);
                    sum += number;
                }
                bool near = abs(sum - target) <= 3;
                printf("Player %d wins\n", near == true ? 2 : 1);
            }"""
    },
}

LIBRARIES = {
    "colorama": {
        "a.py": python("""
            import colorama
            from colorama import Fore, Style
            colorama.init(autoreset=True)
            print(Fore.CYAN + Style.BRIGHT + "Welcome")""")
    },
    "termcolor": {"a.py": python("from termcolor import cprint\ncprint('Welcome', 'red')")},
    "chalk": {"a.js": node("console.log(require('chalk').bold.green('Welcome'));")},
}

LEFTOVERS = {
    "CLion's build folder, and Code Runner's scrap": {
        "main.cpp": cpp(),
        "tempCodeRunnerFile.cpp": "cin >> target;",
        "cmake-build-debug/CMakeFiles/3.28/CompilerIdC/CMakeCCompilerId.c": "int main() {}",
    },
    "Eclipse's module, and a class that was never finished": {
        "src/module-info.java": "module Lab3 {}",
        "src/lab/Main.java": java("package lab;"),
        "src/lab/Player.java": "package lab;\npublic class Player { int score",
        "bin/lab/Main.class": b"stale",
    },
    "Code Runner's copy of an earlier try": {
        "lab3.py": RIGHT,
        "tempCodeRunnerFile.py": RIGHT.replace("<=", ">"),
    },
    "PyCharm's sample, with the game saved in the environment": {
        "main.py": "print('Hi, PyCharm')",
        ".venv/lab3.py": RIGHT,
        ".venv/Scripts/activate_this.py": "input()",
    },
    "a program that was saved beside VS Code's settings": {
        ".vscode/lab3.cpp": cpp(),
        ".vscode/tasks.json": "{}",
    },
    "a whole term's exercises": {
        "week07/main.py": RIGHT,
        **{
            f"week{week:02}/main.py": f"print(int(input('Enter a number: ')) * {week})"
            for week in range(8, 60)
        },
        "week02/Hello.java": "class Hello { public static void main(String[] a) { System.in } }",
    },
}

WRAPPERS = {
    "Notepad's second extension": {"Main.java.txt": windows(java(), "utf-8-sig")},
    "C++ as text": {"lab 3.txt": windows(cpp()), "readme.txt": "It is in lab 3.txt."},
    "a notebook": {
        "Lab3.ipynb": notebook(
            "!pip install colorama",
            "from IPython.display import clear_output\nclear_output()",
            f"%%time{RIGHT}",
        )
    },
}

TIMERS = {
    "Python's logging, timers and event loop": {
        "a.py": python("""
            import asyncio, logging, queue, threading, time
            logging.Formatter("%(asctime)s").format(logging.makeLogRecord({}))
            asyncio.run(asyncio.sleep(0.01))
            threading.Timer(0.01, (rung := queue.Queue()).put, [1]).start()
            rung.get(timeout=60)
            began = time.monotonic()
            while time.monotonic() < began + 60: pass""")
    },
    "Java that waits by the clock, beside a countdown": {
        "Main.java": java(
            start="""long end = System.currentTimeMillis() + 30_000;
            while (System.currentTimeMillis() < end) {}
            Thread countdown = new Thread(() -> {
                while (System.currentTimeMillis() < end + 60_000) {}
                System.exit(1); });
            countdown.setDaemon(true); countdown.start();"""
        )
    },
    "C++ that waits by the clock, and for a thread": {
        "a.cpp": cpp(
            "#include <future>",
            """for (clock_t end = clock() + 30 * CLOCKS_PER_SEC; clock() < end;) {}
            promise<int> never; never.get_future().wait_for(1ms);""",
        )
    },
    "JavaScript that waits by the clock": {
        "a.js": node("for (const end = +new Date() + 30000; new Date() < end; );")
    },
    "Node's clock and time limit": {
        "a.js": node(
            """
            let seconds = 0;
            const clock = setInterval(() => seconds++, 1000);
            const limit = setTimeout(() => { console.log("Too slow"); process.exit(); }, 60000);""",
            "clearInterval(clock); clearTimeout(limit);",
        )
    },
    "Node's other ways to sleep, and a pause after the console has closed": {
        "a.js": node(
            "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000);"
        ).replace(
            "console.log(",
            "rl.close(); await new Promise((on) => require('timers').setTimeout(on, 60000));"
            "console.log(",
        )
    },
    "asyncio's sleep": {"a.py": python("import asyncio\nasyncio.run(asyncio.sleep(60))")},
    "Node's quick clock": {
        "a.js": node(
            "let tenths = 0;\nconst clock = setInterval(() => tenths++, 100);",
            "clearInterval(clock);",
        )
    },
    "Node's three seconds for each answer": {
        "a.js": node().replace(
            "rl.question(question, done)",
            """{ const limit = setTimeout(process.exit, 3000);
            rl.question(question, (answer) => { clearTimeout(limit); done(answer); }); }""",
        )
    },
    "Python's countdown": {
        "a.py": python("""
            import os, threading, time
            def count_down():
                for _ in range(30):
                    time.sleep(1)
                print("Too slow")
                os._exit(0)
            threading.Thread(target=count_down, daemon=True).start()""")
    },
    "Java's countdown": {
        "Main.java": java(
            start="""Thread limit = new Thread(() -> {
                try { Thread.sleep(30000); System.exit(0); } catch (InterruptedException e) {}
            });
            limit.start();""",
            end="limit.interrupt();",
        )
    },
    "C++'s clock": {
        "a.cpp": cpp(
            "#include <atomic>\n#include <thread>\nstd::atomic<bool> over;",
            "thread clock([] { while (!over) this_thread::sleep_for(1s); });",
            "over = true; clock.join();",
        )
    },
}

PLAYABLE = WINDOWS | MAC | CONSOLE | FILES | VERSIONS | LIBRARIES | LEFTOVERS | WRAPPERS | TIMERS

# Each of these plays or needs a look, by what the machine has installed.
DOUBTFUL = {
    **LATER_JAVA,
    "Java 15's text blocks": {"Main.java": java(end='String bye = """\nBye""";')},
    "Windows's min and max, of mixed types": {
        "a.cpp": cpp("#include <windows.h>", end="double most = max(sum, 1.5);")
    },
    "Visual C++'s for each": {"a.cpp": cpp(end="int all[1] = {}; for each (int n in all) {}")},
    "Windows's dialogs": {
        "a.cpp": cpp("#include <windows.h>", 'MessageBoxA(NULL, "Welcome", "Lab", MB_OK);')
    },
    "a locale of Windows's": {"a.cpp": cpp(start='locale::global(locale("spanish"));')},
    "C++23's print": {"a.cpp": cpp("#include <print>", 'std::println("Welcome");')},
    "a missing return": {
        "a.cpp": cpp('#include <string>\nstd::string hi() { puts("Hi"); }', "hi();")
    },
    "Java 21's patterns": {
        "Main.java": java(end="switch ((Object) sum) { case Integer n -> {} default -> {} }")
    },
    "Java 21's string templates": {"Main.java": java(end=r'String said = STR."\{sum}";')},
    "Java 21's Math.clamp": {"Main.java": java(end="Math.clamp(sum, 0, 9);")},
    "the course's own class": {"Main.java": java(start='StdOut.println("Welcome");')},
    "Python 2": {"a.py": RIGHT.replace("input", "raw_input").replace("print(", "print 1, (")},
    "Python 3.12's batched": {"a.py": python(end="import itertools\nitertools.batched([], 1)")},
    "Python 3.12's f-strings, three deep": {
        "a.py": python("""print(f"{f"{f"{1}"}"} {f"{"a"}"}")""")
    },
    "a little Big5, which passes for Western": {
        "a.c": '#include <stdio.h>\nint main() { puts("成功"); puts("Player 2 wins"); }'.encode(
            "big5"
        )
    },
    "Python 3.12's number in an Enum": {
        "a.py": python("import enum\n1 in enum.Enum('Side', 'ODDS EVENS')")
    },
    "Python 3.14's late annotation, on a line of its own": {
        "a.py": python("def first(\n    all,\n) -> Player: ...\nclass Player: ...")
    },
    "a variable of Windows's, in Python": {"a.py": python("import os\nos.getenv('APPDATA') + 'a'")},
    "a variable of Windows's, in Node": {"a.js": node("process.env.APPDATA.trim();")},
    "a path cut at Windows's separator": {"a.py": python(r"__file__.split('\\')[-2]")},
    "Python 3.12's type": {"a.py": python("type Numbers = list[int]")},
    "Python 3.13's keyword": {"a.py": python(end="'a'.replace('a', 'b', count=1)")},
    "Python 3.14's late annotations": {
        "a.py": python("class Player:\n    def beats(self, other: Player): ...")
    },
    "Python 3.11's float for a range": {
        "a.py": python(end="import random\nrandom.randint(1, 6.0)")
    },
    "Python 3.12's is_integer": {"a.py": python(end="total.is_integer()")},
    "pyfiglet": {"a.py": python("import pyfiglet\nprint(pyfiglet.figlet_format('Hi'))")},
    "Node 22's groupBy": {"a.js": node(end="Object.groupBy([1], (n) => n);")},
    "a data file that was not handed in": {"a.py": python("open('scores.txt').read()")},
    "a library that it asks for politely": {
        "a.py": python("try: import art\nexcept ImportError: print('pip install art'); exit()")
    },
    "a file that it cannot open": {
        "a.cpp": cpp(
            "#include <fstream>", 'if (!ifstream("D:/a.txt")) return !puts("Could not open it.");'
        )
    },
    "a word processor's file": {"Lab3.docx": b"PK\x03\x04"},
    "TextEdit's rich text": {"lab3.py": r"{\rtf1\ansi target = int(input())\ }"},
    "a picture with a program's name": {"a.py": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"},
    "the web page that showed the code": {"a.py": "<!DOCTYPE html>\n<pre>input()</pre>"},
    "a header without its source": {
        "a.c": '#include "deal.h"\nint main() { deal(); }',
        "deal.h": "void deal(void);",
    },
    "IDLE's shell": {"lab3.py": "Python 3.12.1 (tags/v3.12.1) on win32\n>>> input()"},
    "a page for a browser": {"index.html": "<script>prompt('Player 1')</script>"},
}
