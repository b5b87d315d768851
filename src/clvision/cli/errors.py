"""How every command ends when it cannot do its work: one line, and a status that says why."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from clvision.cli.terminal import note
from clvision.io.messages import explain
from clvision.runtime import DeviceError

FAILED = 1
SKIPPED_FILES = 3  # 2 is Typer's, for a wrong command line
INTERRUPTED = 130
CLOSED_PIPE = 141


def _flush_or_drop_output() -> None:
    """Python flushes once more as it exits, and would complain of what cannot be written."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def reporting() -> Iterator[None]:
    """Turn the errors that bad input or a bad set-up raises into a line on stderr."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        raise typer.Exit(CLOSED_PIPE) from None
    except KeyboardInterrupt:
        note("clvision: interrupted")
        raise typer.Exit(INTERRUPTED) from None
    except (ValueError, TypeError, OSError, ImportError, MemoryError, DeviceError) as error:
        note(f"clvision: {explain(error)}")
        raise typer.Exit(FAILED) from None
    finally:
        _flush_or_drop_output()
