"""The entry point of a server process: `uvicorn api.main:app`."""

from api.app import create_app
from api.process.logs import configure_logging
from api.process.runtime import tune_interpreter
from api.settings import Settings

app = create_app(Settings.from_environment())
configure_logging()
tune_interpreter()
