"""PostgreSQL, reached directly or through a pooler such as PgBouncer."""
