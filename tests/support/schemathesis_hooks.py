"""The answers that are right, though the schemas do not foretell them."""

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import RejectedPositiveData


@schemathesis.hook
def filter_failure(context, failure, case, response):
    # Whether a key is free depends on the requests before it, and Schemathesis repeats its keys.
    reused = (
        isinstance(failure, RejectedPositiveData) and b"idempotency_key_reused" in response.content
    )
    # Generated clients send null for no body, so it is read as `{}`.
    null_body = isinstance(failure, AcceptedNegativeData) and case.body is None
    return not (reused or null_body)
