"""Moving pixels: resizing, warping, reversing and pyramids."""

__all__: list[str] = []
