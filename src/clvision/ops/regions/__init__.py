"""Parts of an image: those that hang together, that move, or that look like a template."""

from clvision.ops.regions.background import BackgroundModel
from clvision.ops.regions.components import connected_components
from clvision.ops.regions.matching import match_template

__all__ = ["BackgroundModel", "connected_components", "match_template"]
