"""Whether the service can do its job."""

from typing import Literal

from api.storage.store import Store
from domain.validation.models import Model


class Health(Model):
    status: Literal["ok"] = "ok"


class HealthService:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def check(self) -> Health:
        await self._store.probe()
        return Health()
