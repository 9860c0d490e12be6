"""The refusals of well-formed requests that no schema can express."""

import schemathesis
from schemathesis.openapi.checks import RejectedPositiveData


@schemathesis.hook
def filter_failure(context, failure, case, response):
    # Whether a key is free depends on the requests before it, and Schemathesis repeats its keys.
    reused = (
        isinstance(failure, RejectedPositiveData) and b"idempotency_key_reused" in response.content
    )
    return not reused
