"""Finding the commands, handing one to typer, and listing them all for --help."""

import os
from collections.abc import Callable
from importlib import import_module
from typing import Any

import typer

from crib_counter.cli import commands
from crib_counter.cli.options import with_shared_flags
from crib_counter.data import data_toml
from crib_counter.display.lines import BLANK, Line, line, wrapped

COMMAND_NAMES = sorted(
    name.removesuffix(".py")
    for name in os.listdir(commands.__path__[0])
    if name.endswith(".py") and name[0].isalpha()
)
# These belong to no one command, and `main` reads them. Each has its value's name, and its help.
OPTIONS = {
    "--book": ("NAME", "Use a separate book of games, such as the club's."),
    "--version": ("", "Print the version."),
    "--help": ("", "Show the options and examples."),
}
_EXAMPLES = ("crib count 2H 3S KD KC --starter QH", "crib game Ann Bob", "crib count --help")
_NAME_WIDTH = 13


def build(name: str, book: str, with_help: bool) -> typer.Typer:
    """Return a typer app with only this command, so that no other is imported at the start."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    settings, text = {"help_option_names": ["-h", "--help"]}, None
    if with_help:
        about = command_help()[name]
        examples = "\n  ".join(["\b\nExamples:", *about["examples"]])  # \b stops typer wrapping
        text = "\n\n".join(filter(None, [about["summary"], about.get("more"), examples]))
    app.command(context_settings=settings, help=text)(function_of(name, book))
    return app


def function_of(name: str, book: str = "") -> Callable[..., int]:
    """Return the named command's function as typer is to see it, acting on the named book."""
    return with_shared_flags(getattr(import_module(f"{commands.__name__}.{name}"), name), book)


def command_help() -> dict[str, dict[str, Any]]:
    return data_toml("cli/help.toml")


def help_lines(width: int) -> list[Line]:
    """Return the list of commands. Typer's own grouped list is slow, and reads text as markup."""
    groups: dict[str, list[tuple[str, str]]] = {}
    for name, about in command_help().items():
        groups.setdefault(about["group"], []).append((name, about["summary"]))
    groups["Options"] = [(f"{flag} {value}", text) for flag, (value, text) in OPTIONS.items()]
    lines = [
        line("Usage: crib [--book NAME] COMMAND ..."),
        BLANK,
        line("The referee and scoreboard for cribbage played with real cards."),
    ]
    for group, rows in groups.items():
        lines += [BLANK, line(f"{group}:", style="heading")]
        for name, text in rows:
            lines += wrapped(line(("strong", f"  {name:{_NAME_WIDTH}}"), text), width, _NAME_WIDTH)
    lines += [BLANK, line("Examples:", style="heading"), *(line(f"  {e}") for e in _EXAMPLES)]
    # Last, where it is still on the screen.
    return [*lines, BLANK, line("New to the game? Start with ", ("strong", "crib learn"))]
