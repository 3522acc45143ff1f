"""What `crib` says when it is given no command that it knows."""

from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from difflib import get_close_matches
from functools import wraps
from io import StringIO
from typing import Any

import typer

from crib_counter.cli.app import COMMANDS, function_of
from crib_counter.display.lines import BLANK, line
from crib_counter.display.output import DONE, REFUSED, show
from crib_counter.display.terminal import at_terminal
from crib_counter.errors import CribError, Unreadable
from crib_counter.record.folder import Book
from crib_counter.rulebook.lookup import find_topic, named_topic
from crib_counter.rules import SIX_CARD
from crib_counter.table.starting import read_players
from crib_counter.text import quoted

_JOBS = (
    ("Count a hand", "crib count 2H 3S KD KC --starter QH"),
    ("Keep a game", "crib game Ann Bob"),
    ("Settle an argument", "crib peg 7 6 8 6 --claim 3"),
    ("Learn to play", "crib learn"),
)
_OTHER_WORDS = {
    "count": "score hand",
    "game": "play new start begin",
    "resume": "continue",
    "discard": "throw",
    "drill": "practice practise",
    "learn": "teach tutorial lesson beginner guide instructions",
    "--version": "version",
}
_MEANS = {word: name for name, words in _OTHER_WORDS.items() for word in words.split()}
_MEANS |= {name: name for name in COMMANDS}
_PADDING = "a the my me new last game cribbage with".split()
_ASKING = "how what whats what's who when why can do does is are should".split()
_HARMLESS = ("count", "peg", "discard", "odds", "rules")  # they only print, so they can be tried


def welcome(words: list[str]) -> int:
    if words:
        meant = next(filter(_works, _guesses(words)), None)
        mend = "Did you mean:" if meant else "For the list, see:"
        error = Unreadable(f"{quoted(words[0])} is not a command. {mend}")
        raise error.with_paste(Book().command_line(*meant or ["--help"]))
    lines = [line("crib: the referee and scoreboard for cribbage with real cards", style="strong")]
    for job, example in _JOBS:
        lines += [BLANK, line(job), line(f"  {example}", style="strong")]
    show([*lines, BLANK, line("All the commands: crib --help", style="quiet")])
    return DONE


def _guesses(words: list[str]) -> Iterator[list[str]]:
    """Likeliest first."""
    first, *rest = words
    if first.startswith("-") and (name := next((w for w in rest if w in COMMANDS), None)):
        rest.remove(name)
        yield from ([name, first, *rest], [name, "--help"])
    word = first.lower()
    if word not in (*_MEANS, *_PADDING, *_ASKING) and not named_topic(" ".join(words)):
        word = next(iter(get_close_matches(word, _MEANS, 1, 0.66)), word)
    if word == "play" and rest:
        yield ["peg", *rest]
    if word in _MEANS:
        yield from _uses_of(_MEANS[word], rest)
    words = [each for each in words if each != "--help"]
    for name in ("count", "discard", "peg"):
        yield from _completed(name, words)
    with suppress(CribError):
        yield ["learn"] if find_topic(" ".join(words)).name == "basics" else ["rules", *words]
    if all(each.istitle() for each in words):
        yield ["game", *words]


def _uses_of(name: str, rest: list[str]) -> Iterator[list[str]]:
    if name in _HARMLESS:
        yield [name, *rest]
    yield from _completed(name, [each for each in rest if each not in _PADDING])
    yield [name, "Ann", "Bob"] if name == "game" else [name, "--help"]


def _completed(name: str, rest: list[str]) -> list[list[str]]:
    return [[name, *rest], [name, *rest, "--dealer"]] if name == "discard" else [[name, *rest]]


def _works(words: list[str]) -> bool:
    """Whether the command takes the line, as far as can be told with nothing read or saved."""
    name, *rest = words
    if name not in COMMANDS:
        return not rest
    command = function_of(name)

    @wraps(command)
    def tried(**arguments: Any) -> int:
        if name == "game" and (arguments["names"] or not at_terminal()):
            read_players(arguments["names"] or (), SIX_CARD)
        harmless = name in _HARMLESS and not arguments.get("file")
        return command(**arguments) if harmless else DONE

    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command()(tried)
    with suppress(CribError, typer.TyperException), redirect_stdout(StringIO()):
        return bool(app(rest, standalone_mode=False) != REFUSED)
    return False
