"""Work that takes too long for the event loop, where it would hold up every player."""

from collections.abc import Callable

from anyio import CapacityLimiter, to_thread

from domain.validation.models import Model


class HeavyWork:
    def __init__(self) -> None:
        # More threads would finish no sooner, and would each take a turn ahead of players' moves.
        self._one_at_a_time = CapacityLimiter(1)

    async def run(self, work: Callable[[], Model]) -> str:
        """Do the work in a thread, and return its result as JSON."""
        return await to_thread.run_sync(
            lambda: work().model_dump_json(), limiter=self._one_at_a_time
        )
