"""Training detectors, and measuring how good they are."""

__all__: list[str] = []
