"""The `clvision` command.

Each module here that has a `command` function is a subcommand of the same name. All of them are
imported at every start, so they import what is heavy inside their functions.
"""

import importlib
import pkgutil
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
    app = typer.Typer(
        callback=_common,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for found in pkgutil.iter_modules(__path__):
        if not found.name.startswith("_"):
            module = importlib.import_module(f"{__name__}.{found.name}")
            if hasattr(module, "command"):
                app.command(found.name)(reporting()(module.command))
    app(args=args, prog_name="clvision")
