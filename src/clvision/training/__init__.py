"""Training detectors, and measuring how good they are."""

from clvision.training.evaluation import Evaluation, evaluate
from clvision.training.trainer import train

__all__ = ["Evaluation", "evaluate", "train"]
