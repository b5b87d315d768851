"""`clvision tune`."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated

import typer

from clvision.cli.options import DeviceOption, on_device
from clvision.cli.terminal import counted, note, printable, progress
from clvision.runtime.choices import tuning_file
from clvision.tuning import tune
from clvision.tuning.trials import TRIALS


def command(
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GROUP", help=f"Tune just this one of {', '.join(TRIALS)}. Repeatable."
        ),
    ] = None,
    device: DeviceOption = None,
) -> None:
    """Find the fastest launch settings for a device, and keep them.

    It takes a minute or two, on a machine that is otherwise idle. No result changes.
    """
    with on_device(device) as chosen, ExitStack() as stack:
        advance: Callable[[float], None]

        def report(done: int, total: int) -> None:
            nonlocal advance
            if done:
                advance(done)
            else:
                note(f"Timing {counted(total, 'setting')} on {chosen}")
                advance = stack.enter_context(progress(total, "setting"))

        gains = tune(only=only or None, progress=report)
    better = {key: gain for key, gain in gains.items() if gain > 1}
    for key, gain in better.items():
        print(f"{key}: {gain:.2f} times as fast")
    print(f"{len(better)} of {counted(len(gains), 'setting')} beat the default.")
    print(printable(f"Saved to {tuning_file()}"))
