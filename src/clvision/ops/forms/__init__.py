"""The tuned skeletons that ops are built on. Each module launches the header of its name."""
