"""The entry point of a server process: `uvicorn api.main:app`."""

import gc
import sys

from api.app import create_app
from api.logs import configure_logging
from api.settings import Settings

configure_logging()
app = create_app(Settings.from_environment())

# Grading runs in a thread. A move gives up the interpreter's lock a dozen times, and by default
# would wait 5 ms to get it back each time.
sys.setswitchinterval(0.0005)
# A full collection stops every request, and what is loaded by now is never garbage.
gc.freeze()
gc.set_threshold(20_000)
