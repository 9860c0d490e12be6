import gc
import shutil
from collections import Counter
from contextlib import ExitStack

import httpx
import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import HOST, address, visitor
from tests.support.processes import Postgres, Server, postgres_binaries
from tests.support.uploads import GradingServer

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
expect.set_options(timeout=30_000)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")
    parser.addoption("--no-skips", action="store_true", help="fail where a test would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What collection makes lasts the whole run, so Python need not search it for garbage."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(config, items):
    if config.getoption("--slow"):
        return
    for item in items:
        if slow := item.get_closest_marker("slow"):
            item.add_marker(pytest.mark.skip(reason=f"needs --slow: {slow.kwargs['reason']}"))


def pytest_terminal_summary(terminalreporter):
    """Give each reason for a skip once, where pytest would give it for each test."""
    skipped = terminalreporter.stats.get("skipped", ())
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    for reason, count in sorted(reasons.items()):
        terminalreporter.write_line(f"{count:4} skipped: {reason}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Not allowed to skip. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def chromium():
    # The first is the quickest: the others build a window's toolbars for each visitor.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    if not (found := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("Chromium is not on the PATH")
    return found


@pytest.fixture(scope="module")
def browser(chromium):
    """One for each module: while Playwright runs, no other test can start an event loop."""
    arguments = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=arguments)


@pytest.fixture
def visit(browser, request):
    """Open an address, or a path on `server`, in a browser of its own, and return the page."""
    with ExitStack() as visitors:

        def open_page(path="", **options):
            page = visitors.enter_context(visitor(browser, **options))
            page.goto(path if "://" in path else address(request.getfixturevalue("server")) + path)
            return page

        yield open_page


@pytest.fixture(scope="session")
def postgres():
    binaries = postgres_binaries()
    if binaries is None:
        pytest.skip("PostgreSQL's server programs (pg_ctl, initdb) are not installed")
    with Postgres(binaries) as cluster:
        yield cluster


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Runs a test once on each database."""
    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/parlour.db"
    return request.getfixturevalue("postgres").new_database


@pytest.fixture
def database_url(new_database):
    return new_database()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/parlour.db"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that do not depend on the kind of database."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('shared')}/parlour.db") as running:
        yield running


@pytest.fixture(scope="session")
def http(server):
    with httpx.Client(base_url=server.url, timeout=60) as client:
        yield client


@pytest.fixture(scope="session")
def grading_server(tmp_path_factory):
    """One server that marks uploads."""
    if not shutil.which("bwrap"):
        pytest.skip("needs bubblewrap")
    with GradingServer(tmp_path_factory.mktemp("grading")) as running:
        yield running
