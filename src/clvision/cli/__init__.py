"""The `clvision` command.

Each module here that has a `command` function is a subcommand of the same name. `--help` imports
them all, so they import what is heavy inside their functions.
"""

import atexit
import gc
import importlib
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

import clvision
from clvision.cli.errors import reporting


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"clvision {clvision.__version__}")
        raise typer.Exit


def _common(
    version: Annotated[
        bool,
        typer.Option("--version", help="Print the version.", callback=_print_version),
    ] = False,
) -> None:
    """HOG features and object detection on any OpenCL device."""


def main(args: Sequence[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    if args is None:  # the process is ours, and need not search its modules for garbage
        gc.freeze()
        atexit.register(gc.freeze)
    app = typer.Typer(
        callback=_common,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    names = [found.name for found in pkgutil.iter_modules(__path__) if found.name != "__main__"]
    asked = [name for name in (sys.argv[1:] if args is None else args)[:1] if name in names]
    for name in asked or names:
        module = importlib.import_module(f"{__name__}.{name}")
        if hasattr(module, "command"):
            app.command(name)(reporting()(module.command))
    app(args=args, prog_name="clvision")
