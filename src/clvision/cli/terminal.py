"""What is shown to a person: notes and progress on stderr. Users' text is never markup."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TextIO


def printable(text: str) -> str:
    """The text on one line, with control characters and undecodable bytes spelt out."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def note(text: str) -> None:
    """Print one line on stderr. A job does not fail for want of a place for its notes."""
    with suppress(OSError):
        print(printable(text), file=sys.stderr, flush=True)


def counted(number: int, noun: str) -> str:
    """Such as "1 file" or "1,200 boxes"."""
    ending = "es" if noun.endswith(("s", "x")) else "s"
    return f"{number:,} {noun}{'' if number == 1 else ending}"


def print_table(rows: Sequence[Sequence[str]], file: TextIO | None = None) -> None:
    """Print rows in columns, of which the first is aligned left and the others right."""
    rows = [[printable(cell) for cell in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        print("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip(), file=file)


@contextmanager
def progress(total: float | None, unit: str) -> Iterator[Callable[[float], None]]:
    """Show a bar with the rate and the time left, if stderr is a terminal.

    Yields a function to call for each `unit` done, with how much of `total` is now complete.
    Work with no end has None.
    """
    if not sys.stderr.isatty() or (total, unit) == (1, "picture"):
        yield lambda completed: None
        return
    from rich import progress as bars
    from rich.console import Console

    with bars.Progress(
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TextColumn("{task.description}", markup=False),
        *([] if total is None else [bars.TimeRemainingColumn(), bars.TextColumn("left")]),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task, done, start = bar.add_task("", total=total), 0, bar.get_time()

        def advance(completed: float) -> None:
            nonlocal done
            done += 1
            rate = done / max(bar.get_time() - start, 1e-3)
            bar.update(
                task, completed=completed, description=f"{counted(done, unit)}, {rate:.1f}/s"
            )

        yield advance
