"""Colour formats and channels."""

__all__: list[str] = []
