"""Filters: each result depends on a pixel's neighbourhood."""

__all__: list[str] = []
