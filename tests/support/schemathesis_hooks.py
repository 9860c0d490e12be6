"""What Schemathesis cannot learn from the schemas."""

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import RejectedPositiveData

# These depend on the requests before: Schemathesis repeats its keys, and makes up its ETags.
REFUSALS_OF_GOOD_INPUT = (b"idempotency_key_reused", b"precondition_failed")
LONG_WAITS = [str(seconds) for seconds in range(1, 61)]


@schemathesis.hook
def filter_failure(context, failure, case, response):
    if isinstance(failure, RejectedPositiveData):
        return not any(code in response.content for code in REFUSALS_OF_GOOD_INPUT)
    # Generated clients send null for no body, so it is read as `{}`.
    return not (isinstance(failure, AcceptedNegativeData) and case.body is None)


@schemathesis.hook
def before_call(context, case, kwargs):
    """Nothing will change the room, so a valid wait is cut short. A bad one is sent as it is."""
    query = case.query or {}
    if "after" in query and str(query.get("wait", 25)) in LONG_WAITS:
        query["wait"] = 0
