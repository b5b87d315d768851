"""Parts of an image: those that hang together, that move, or that look like a template."""

from clvision.ops.regions.matching import match_template

__all__ = ["match_template"]
