"""The OpenAPI description, as committed."""

import json

from tests.support.processes import ROOT

CURRENT_FILE = ROOT / "openapi/openapi.json"

DESCRIPTION = json.loads(CURRENT_FILE.read_text())


def operations_of(description):
    return [
        (method, path, operation)
        for path, operations in description["paths"].items()
        for method, operation in operations.items()
    ]


def examples_of(operation):
    """The JSON bodies that /docs offers, by name. The model's own example has the empty name."""
    media_type = operation.get("requestBody", {}).get("content", {}).get("application/json")
    if media_type is None:
        return {}
    if "examples" in media_type:
        return {name: example["value"] for name, example in media_type["examples"].items()}
    model = media_type["schema"]["$ref"].rpartition("/")[2]
    return {"": DESCRIPTION["components"]["schemas"][model]["examples"][0]}
