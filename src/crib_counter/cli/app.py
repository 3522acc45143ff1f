"""Finding the commands, having typer read one's flags, and listing them all for --help."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from inspect import getdoc
from types import ModuleType
from typing import Any

import typer

from crib_counter.cli.options import Flag, check_given_once, flags_of, with_shared_flags
from crib_counter.display.lines import BLANK, Line, line, wrapped
from crib_counter.display.output import DONE, Report
from crib_counter.errors import Unreadable
from crib_counter.text import listed, pattern

_GROUPS = {
    "Count and settle": ("count", "peg", "rules"),
    "Keep a game": ("add", "game", "resume"),
    "Look back": ("delete", "history", "rename", "replay", "stats"),
    "Learn and improve": ("discard", "drill", "learn", "odds", "review"),
    "Set up": ("completions",),
}
COMMAND_NAMES = sorted(name for names in _GROUPS.values() for name in names)
# These belong to no one command, and `main` reads them. Each has its value's name, and its help.
OPTIONS = {
    "--book": ("NAME", "Use a separate book of games, such as the club's."),
    "--version": ("", "Print the version."),
    "--help": ("", "Show the options and examples."),
}
_EXAMPLES = ("crib count 2H 3S KD KC --starter QH", "crib game Ann Bob", "crib count --help")
_NAME_WIDTH = 13
# These are asked during a game too. Each returns a request, which its module's `answer` takes.
_ASKED_IN_A_GAME = ("count", "peg", "discard")
_NOT_AT_THE_TABLE = ("--json", "--file")
_TYPED_WORD = r"""(--[\w-]+=)?(?:"([^"]*)"|'([^']*)'(?!\S)|(\S+))"""


def _module_of(name: str) -> ModuleType:
    """Return the named command's module. No other command is imported."""
    return import_module(f"crib_counter.cli.commands.{name}")


def function_of(name: str, book: str = "") -> Callable[..., partial[Any]]:
    """Return the named command's function, with its shared flags."""
    return with_shared_flags(getattr(_module_of(name), name), book)


def summary_of(name: str) -> str:
    return (getdoc(function_of(name)) or "").partition("\n")[0]


def run_command(name: str, words: list[str], book: str) -> int:
    """Run a command with the words that follow its name, and return the exit status."""
    call = _read_flags(name, words, book, help_flags=["-h", "--help"])
    if not isinstance(call, partial):  # typer has printed the help
        return DONE
    if name in _ASKED_IN_A_GAME:
        status: int = _module_of(name).answer(call(), call.keywords["json"])
        return status
    answer: Report | int = call()
    return answer.send(call.keywords["json"]) if isinstance(answer, Report) else answer


def read_command(name: str, text: str) -> object:
    """Return the request that "count", "peg" or "discard" makes, with `text` typed after it."""
    flags = flags_of(function_of(name))
    offered = [each.names[0] for each in flags if each.names]
    mend = f"The flags here are {listed(f for f in offered if f not in _NOT_AT_THE_TABLE)}."
    try:
        call = _read_flags(name, _words_at_the_table(text, flags), "", help_flags=[])
    except typer.TyperException as error:
        raise Unreadable(f"{error.format_message().rstrip('.')}. {mend}") from None
    for flag in _NOT_AT_THE_TABLE:
        if call.keywords.get(flag.removeprefix("--")) not in (None, False):
            raise Unreadable(f"{flag} works only outside a game. {mend}")
    return call()


def _words_at_the_table(text: str, flags: list[Flag]) -> list[str]:
    """Split a line as a shell would, except that a list of cards or names needs no quotes.

    In "4 9 --holding 5 6 q" the list runs on to the next flag, and is one word.
    """
    lists = [name for each in flags if each.metavar in ("CARDS", "N|NAMES") for name in each.names]
    words: list[str] = []
    runs_on = False  # whether the last word is such a list
    for flag, in_double, in_single, bare in pattern(_TYPED_WORD).findall(text):
        is_plain = bool(bare) and not flag and not pattern("--|-[a-z]").match(bare)
        if runs_on and is_plain:
            words[-1] += f" {bare}"
            continue
        opens_a_list = flag.rstrip("=") in lists or (
            is_plain and bool(words) and words[-1] in lists
        )
        runs_on = bool(bare) and opens_a_list
        words.append(flag + in_double + in_single + bare)
    return words


def _read_flags(name: str, words: list[str], book: str, help_flags: list[str]) -> Any:
    """Return the command with its arguments filled in. Asked for help, typer prints it instead."""
    function = function_of(name, book)
    check_given_once(flags_of(function), words)
    text = (getdoc(function) or "").replace("Examples:", "\b\nExamples:")  # \b stops the wrapping
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.command(context_settings={"help_option_names": help_flags}, help=text)(function)
    try:
        return app(words, prog_name=f"crib {name}", standalone_mode=False)
    except SystemExit as leaving:
        # Typer exits with 1 on a closed pipe, which would pass for a wrong claim.
        raise leaving.__context__ or leaving from None


def help_lines(width: int) -> list[Line]:
    """Return the list of commands. Typer's own grouped list is slow, and reads text as markup."""
    groups = {group: [(n, summary_of(n)) for n in names] for group, names in _GROUPS.items()}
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
