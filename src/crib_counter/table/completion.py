"""Tab: first decide what kind of word fits here, then offer those that match."""

from collections.abc import Sequence

from crib_counter.game.history import History
from crib_counter.notation.names import folded
from crib_counter.rulebook.topics import topics
from crib_counter.table.commands import COMMANDS, split_command

_AFTER_CARDS = ("claim", "nobs", "flush")


def completions(typed: str, history: History) -> tuple[int, list[str]]:
    """How many of the last characters to replace, and what could replace them."""
    start, players = typed.lstrip(), history.rules.players
    command, rest = split_command(start, history)
    if command and start.lower() != command.word and " " in start:
        if command.takes == "name":
            return _matching(rest, players)
        if command.takes == "topic":
            return _matching(rest, list(topics()))
        number, gap, line = rest.partition(" ")
        if command.word == "fix" and number.isdigit() and gap:
            return completions(line, history)
        words = _AFTER_CARDS if command.takes == "cards" else ()
        return _matching(start.rpartition(" ")[2], words)
    whole = _matching(start, [*players, *sorted(command.word for command in COMMANDS)])
    if whole[1] or " " not in start:
        return whole
    return _matching(start.rpartition(" ")[2], ["go", "claim", *(f"{name}:" for name in players)])


def _matching(start: str, words: Sequence[str]) -> tuple[int, list[str]]:
    return len(start), [f"{word} " for word in words if folded(word).startswith(folded(start))]
