"""Every test of rooms runs on both databases."""

from tests.api.storage.conftest import http, instances

__all__ = ["http", "instances"]
