"""The entry point of a server process: `uvicorn api.main:app`."""

from api.app import create_app
from api.http.connections import replace_stock_protocols
from api.process.logs import configure_logging
from api.process.runtime import tune_interpreter
from api.process.workers import end_with_parent
from api.settings import Settings

app = create_app(Settings.from_environment())
configure_logging()
replace_stock_protocols()
end_with_parent()
tune_interpreter()
