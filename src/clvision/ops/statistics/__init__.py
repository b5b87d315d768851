"""Sums, extremes and histograms."""

__all__: list[str] = []
