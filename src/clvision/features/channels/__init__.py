"""Aggregated channels: colour and gradient directions in small cells, as bytes."""
