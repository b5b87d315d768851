"""Identities across frames, and counting at lines and in zones."""

from clvision.tracking.counters import LineCounter, ZoneCounter
from clvision.tracking.tracker import Tracker

__all__ = ["LineCounter", "Tracker", "ZoneCounter"]
