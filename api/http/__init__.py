"""HTTP: routes, requests, replies, problems, middleware and the OpenAPI description."""
