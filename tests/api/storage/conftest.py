import httpx
import pytest

from tests.support.processes import Server


@pytest.fixture(scope="session")
def instances(new_database):
    """Clients of two servers that share one database."""
    url = new_database()
    with (
        Server(url) as first,
        Server(url) as second,
        httpx.Client(base_url=first.url, timeout=60) as one,
        httpx.Client(base_url=second.url, timeout=60) as other,
    ):
        yield one, other, url


@pytest.fixture
def http(instances):
    return instances[0]
