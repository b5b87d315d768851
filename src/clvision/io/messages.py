"""Errors as one line of text."""


def explain(error: BaseException) -> str:
    """What went wrong, beginning with the file's name where the system reports one."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, MemoryError):
        return f"out of memory: {error}".removesuffix(": ")
    return str(error) or type(error).__name__
