import pytest

from tests.support.processes import Server


@pytest.fixture
def own_server(sqlite_url):
    """A server that the test may kill and start again."""
    with Server(sqlite_url) as running:
        yield running
