"""A job over many files, here or on a Dask cluster."""

from clvision.batch.jobs import detect_files
from clvision.io.results import FileResult

__all__ = ["FileResult", "detect_files"]
