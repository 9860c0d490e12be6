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


def examples_in(media_type):
    """The values by name, in the order in which /docs offers them."""
    if "example" in media_type:
        return {"": media_type["example"]}
    shared = DESCRIPTION["components"]["examples"]
    return {
        name: (shared[example["$ref"].rpartition("/")[2]] if "$ref" in example else example)[
            "value"
        ]
        for name, example in media_type["examples"].items()
    }
