"""The OpenAPI description, made from the same operations and models that serve requests."""
