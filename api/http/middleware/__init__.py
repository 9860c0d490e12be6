"""Plain ASGI middleware. `BaseHTTPMiddleware` would cost more than a whole move."""
