"""What `crib` does with no command that it knows: count, answer, suggest or say hello."""

from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from difflib import get_close_matches
from functools import wraps
from io import StringIO
from typing import Any

import typer

from crib_counter.cli.app import COMMAND_NAMES, function_of
from crib_counter.data import data_toml
from crib_counter.display.lines import BLANK, line
from crib_counter.display.output import DONE, show
from crib_counter.display.terminal import at_terminal
from crib_counter.disputes.questions import is_question
from crib_counter.errors import CribError, Unreadable
from crib_counter.record.folder import Book
from crib_counter.rulebook.answers import answer, named_topic
from crib_counter.rules import SIX_CARD
from crib_counter.sheets.scorelines import read_result
from crib_counter.table.starting import read_players
from crib_counter.text import quoted

_WORDS = data_toml("cli/welcome.toml")
_MEANS: dict[str, str] = _WORDS["other_words"] | {name: name for name in COMMAND_NAMES}
_HARMLESS = ("count", "peg", "discard", "odds", "rules")  # they only print, so they can be tried


def implied_command(words: list[str]) -> str | None:
    """Return "count" if the words are a hand, or "rules" if they are a question."""
    text = " ".join(word for word in words if not word.startswith("--"))
    if not text or "--help" in words or words[0].lower() in _MEANS:
        return None
    if _works(["count", *words]):
        return "count"
    if is_question(text.rstrip("?")) or (is_question(text) and not _meant_by(words)):
        return "rules"
    # What opens with a card, and suits no command, is best explained as a hand.
    return "count" if text[0].isdigit() and not any(map(_works, _guesses(words))) else None


def welcome(words: list[str]) -> int:
    """Show the main jobs. If there are words, refuse them and suggest a command line that works."""
    if words:
        meant = next(filter(_works, _guesses(words)), None)
        mend = "Did you mean:" if meant else "For the list, see:"
        error = Unreadable(f"{quoted(words[0])} is not a command. {mend}")
        raise error.with_paste(Book().command_line(*meant or ["--help"]))
    lines = [line("crib: the referee and scoreboard for cribbage with real cards", style="strong")]
    for job, example in _WORDS["jobs"].items():
        lines += [BLANK, line(job), line(f"  {example}", style="strong")]
    show([*lines, BLANK, line("All the commands: crib --help", style="quiet")])
    return DONE


def _meant_by(words: list[str]) -> str | None:
    """Return the command that the first word is another name for, or a slip for."""
    word = words[0].lower()
    if word not in (*_MEANS, *_WORDS["padding"]) and not named_topic(" ".join(words)):
        word = next(iter(get_close_matches(word, _MEANS, 1, 0.66)), word)
    return _MEANS.get(word)


def _guesses(words: list[str]) -> Iterator[list[str]]:
    """Yield the command lines that may have been meant, likeliest first."""
    first, *rest = words
    if first.startswith("-") and (name := next((w for w in rest if w in COMMAND_NAMES), None)):
        rest.remove(name)
        yield from ([name, first, *rest], [name, "--help"])
    if first.lower() == "play" and rest:
        yield ["peg", *rest]
    if name := _meant_by(words):
        bare = [name, *(each for each in rest if each not in _WORDS["padding"])]
        yield [name, *rest] if name in _HARMLESS else bare
        yield from (bare, [*bare, "--dealer"]) if name == "discard" else [bare]
        yield [name, "Ann", "Bob"] if name == "game" else [name, "--help"]
    words = [each for each in words if each != "--help"]
    yield from (["count", *words], ["discard", *words], ["discard", *words, "--dealer"])
    yield from (["peg", *words], ["add", *words])
    with suppress(CribError):
        if (found := answer(" ".join(words))).sure:
            yield ["learn"] if found.topic.name == "basics" else ["rules", *words]
    if all(each.istitle() for each in words):
        yield ["game", *words]


def _works(words: list[str]) -> bool:
    """Return whether the command takes the line, as far as can be told with nothing saved."""
    name, *rest = words
    if name not in COMMAND_NAMES:
        return not rest
    command = function_of(name)

    @wraps(command)
    def tried(**arguments: Any) -> bool:
        if name == "game" and (arguments["names"] or not at_terminal()):
            read_players(arguments["names"] or (), SIX_CARD)
        if name == "add":
            read_result(arguments["words"] or [], SIX_CARD.target, ())
        if name == "count" and not "".join(arguments["cards"] or ()).strip():
            return bool(arguments["file"])  # to try it would be to wait for a file, or for typing
        if name in _HARMLESS:
            command(**arguments)()
        return True

    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command()(tried)
    with suppress(CribError, typer.TyperException), redirect_stdout(StringIO()):
        return app(rest, standalone_mode=False) is not False
    return False
