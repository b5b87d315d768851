"""Histograms of oriented gradients: one module for each kind."""

__all__: list[str] = []
