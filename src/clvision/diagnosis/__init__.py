"""Finding out whether a device and its driver compute correctly."""
