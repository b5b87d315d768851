"""The boosted method: decision trees on channels."""
