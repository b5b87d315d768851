"""How every command ends when it cannot do its work: one line, and a status that says why."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from clvision.cli.terminal import counted, note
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


def _report(text: str, error: BaseException) -> None:
    note("; ".join([f"clvision: {text}", *getattr(error, "__notes__", [])]))


@contextmanager
def reporting() -> Iterator[None]:
    """Turn the errors that bad input or a bad set-up raises, and warnings, into plain lines."""
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *where, **more: note(f"clvision: {message}")
            warnings.filterwarnings("ignore", module="PIL")  # on metadata, with no file's name
            yield
        sys.stdout.flush()
    except BrokenPipeError:
        raise typer.Exit(CLOSED_PIPE) from None
    except KeyboardInterrupt as error:
        _report("interrupted", error)
        raise typer.Exit(INTERRUPTED) from None
    except (ValueError, TypeError, OSError, ImportError, MemoryError, DeviceError) as error:
        _report(explain(error), error)
        raise typer.Exit(FAILED) from None
    finally:
        _flush_or_drop_output()


class SkippedFiles:
    """Reports each bad file of a job as it is met, and sets the exit status at the end."""

    def __init__(self) -> None:
        self._numbers: set[int] = set()

    def add(self, number: int, error: Exception) -> None:
        self._numbers.add(number)
        note(f"clvision: {explain(error)}")

    def finish(self, of: int) -> None:
        if self._numbers:
            if of > 1:
                note(f"clvision: {len(self._numbers):,} of {counted(of, 'file')} had errors")
            raise typer.Exit(SKIPPED_FILES)
