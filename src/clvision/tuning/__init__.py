"""Timing trials that choose launch settings for a device."""

__all__: list[str] = []
