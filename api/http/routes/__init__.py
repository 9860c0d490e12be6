"""The routes. A handler reads its request, calls one method of a service, and replies."""
