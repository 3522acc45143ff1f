"""The commands, put together for typer."""

import os
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer
from typer import Option

from crib_counter import __version__
from crib_counter.cli import commands
from crib_counter.cli.options import with_variant_flags

COMMANDS = sorted(
    name.removesuffix(".py")
    for name in os.listdir(commands.__path__[0])
    if name.endswith(".py") and name[0].isalpha()
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"crib {__version__}")
        raise typer.Exit


def _crib(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """The referee and scoreboard for cribbage played with real cards.

    \b
    Examples:
      crib count 2H 3S KD KC --starter QH
      crib game Ann Bob
      crib count --help
    """


def build(names: Iterable[str]) -> typer.Typer:
    """With only these commands, since each must be imported and inspected at every start."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_crib)
    for name in names:
        module = import_module(f"{commands.__name__}.{name}")
        app.command(name)(with_variant_flags(getattr(module, name)))
    return app
