"""Timing trials that find a device's best launch settings."""

from clvision.tuning.tuner import tune

__all__ = ["tune"]
