"""Grade one console Morra program with `parlour grade`, and write Gradescope results.

    python grade.py --output results.json -- java Morra

This runs the student's code with your rights, so use a container or a throwaway account.
"""

import json
import subprocess
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

RULES = {"round_points": 2, "bonus_points": 1, "winning_score": 6}
WEIGHTS: dict[str, float] = {}  # For an assignment with no histories: round_history and tally 0.


def grade(options: Namespace, empty_folder: str) -> dict[str, Any]:
    command = [
        *("parlour", "grade", "morra", empty_folder, f"--output={empty_folder}/grades"),
        *(f"--rules={json.dumps(RULES)}", f"--weights={json.dumps(WEIGHTS)}"),
        *(f"--max-score={options.max_score}", f"--patience={options.patience}"),
        *("--format=gradescope", "--no-sandbox", "--one", "--"),
        # The program starts in this folder, rather than in a copy of a submission.
        *("sh", "-c", 'cd "$0" && exec "$@"', str(Path.cwd()), *options.command),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as grader:
        try:
            printed, _ = grader.communicate(timeout=options.seconds)
        except subprocess.TimeoutExpired:
            grader.terminate()
            output = f"It ran out of time after {options.seconds:g} seconds, and needs a look."
            test = {"name": "runs", "status": "failed", "output": output}
            return {"score": 0, "tests": [{**test, "score": 0, "max_score": options.max_score}]}
    if grader.returncode:
        raise SystemExit(grader.returncode)
    results: dict[str, Any] = json.loads(printed)
    return results


def main() -> None:
    parser = ArgumentParser(description="Grade a console Morra program.")
    parser.add_argument("command", nargs="+", help="the program and its arguments, after --")
    parser.add_argument("--games", type=int, help="has no effect: it plays as many as it needs")
    parser.add_argument("--max-score", type=float, default=100)
    parser.add_argument("--seconds", type=float, default=600, help="the limit for all the games")
    parser.add_argument("--patience", type=float, default=10, help="the limit for each prompt")
    parser.add_argument("--output", type=Path, default=Path("results.json"))
    options = parser.parse_args()
    log = options.output.with_suffix(".log")
    for earlier in (options.output, log):
        if earlier.is_file():
            earlier.unlink()
    with TemporaryDirectory() as folder:
        results = grade(options, folder)
    options.output.write_text(json.dumps(results, indent=2))
    evidence = (f"[{test['name']}]\n{test['output']}\n" for test in results["tests"])
    log.write_text("\n".join(evidence), encoding="utf-8")
    print(f"{results['score']:g} of {options.max_score:g}, in {options.output}")


if __name__ == "__main__":
    main()
