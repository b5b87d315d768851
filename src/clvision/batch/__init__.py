"""A job over many files, here or on a Dask cluster."""

__all__: list[str] = []
