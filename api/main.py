"""The entry point of a server process: `uvicorn api.main:app`.

Importing this sets up the whole process for serving. A larger program calls `create_app` instead.
"""

from api.app import create_app
from api.http.connections import replace_stock_protocols
from api.process.logs import configure_logging
from api.process.runtime import tune_interpreter
from api.process.stopping import end_with_parent

app = create_app()
configure_logging()
replace_stock_protocols()
end_with_parent()
tune_interpreter()
