"""Not written yet: shows /clt."""

from pages.clt import LESSON

__all__ = ["LESSON"]
