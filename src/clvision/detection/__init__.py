"""Sliding-window detection with linear models."""

__all__: list[str] = []
