"""The marks of one upload."""

from api.grader.results.grade import Grade

__all__ = ["Grade"]
