"""`parlour scheme`: print a marking scheme to start from."""

from api.grader.results.scheme_file import as_toml, starter


def run(game: str) -> int:
    print(as_toml(starter(game)), end="")
    return 0
