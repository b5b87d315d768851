"""Corners, and following them from frame to frame."""

__all__: list[str] = []
