"""The image's health check, `python -m api.process.health_check`. It exits 0 if all is well."""

import sys
from http.client import HTTPConnection

from api.process.listening import port_from_environment

if __name__ == "__main__":
    # `urllib` and httpx would go through any proxy that the environment names.
    connection = HTTPConnection("127.0.0.1", port_from_environment())
    try:
        connection.request("GET", "/health")
        reply = connection.getresponse()
    except OSError as error:
        sys.exit(f"Parlour does not answer on port {connection.port}: {error}")
    print(reply.read().decode())
    sys.exit(reply.status != 200)
