"""Everyday phrases, such as "2 for bob", reworded as lines of a saved game.

A line comes here only if the saved game's grammar can't read it, so no phrase can change what an
older line meant. The patterns are tried in order, and the first that fits is taken.
"""

import re
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from crib_counter.data import data_toml
from crib_counter.errors import Ambiguous, CribError
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Cut
from crib_counter.game.points import just_pegged
from crib_counter.game.state import State, whose
from crib_counter.notation.names import find_player, full_name
from crib_counter.notation.plays import read_moves
from crib_counter.notation.wordings import expanded
from crib_counter.notation.words import (
    FILLER,
    RANK_WORDS,
    STARTER_WORDS,
    any_of,
    with_digits,
    without,
)
from crib_counter.rules import ANY_CARD_FITS, opponent_of
from crib_counter.text import pattern

WORDINGS = data_toml("table/phrases.toml")
_WORDS = WORDINGS["meanings"] | {"cuts": [*WORDINGS["meanings"]["cuts"], *STARTER_WORDS]}
_WORDS["ranks"] = [f"{word}{end}" for word in RANK_WORDS for end in ("s", "es")]
# These are the reasons for points, once their small words are out, as in "4 for a run of 4".
_SMALL_WORDS = ("the", "a", "an", "his", "her", "their", "my", "and", "for")
_REASONS = (
    r"(?:(?:[234] )?(?:<reasons>|<heels>|<crib>|<last>)(?: of (?:[0-9]+s?|<ranks>))?(?: |$))+"
)


class NotTaken(CribError):
    """The words were understood, and the refusal already says what to type instead."""


class Reworded(NamedTuple):
    """A phrase as a line that the saved game's grammar can read."""

    line: str
    bare: bool = False  # a name and a number, with no word to say that it is points


def _match(source: str, text: str) -> re.Match[str] | None:
    """Match the whole text. In `source`, <gets> stands for any of that meaning's words."""
    return _spelt_out(source).fullmatch(text)


@cache
def _spelt_out(source: str) -> re.Pattern[str]:
    return pattern(expanded(source, _meanings()))


@cache
def _meanings() -> dict[str, str]:
    return {name: any_of(words) for name, words in _WORDS.items()}


def reworded(text: str, state: State) -> Reworded | None:
    """Return the line that a phrase means, or None if the text is no phrase.

    A phrase that is understood, but can't be taken now, raises `NotTaken`.
    """
    text = text.replace("\u2019", "'").rstrip(" .!")
    for words, points in WORDINGS["amounts"].items():
        text = pattern(rf"\b{any_of([words])}\b").sub(f"{points} points", text)
    if _counting(state):
        text = pattern(r"\bnineteen\b").sub("nothing", text)  # no hand scores 19
    seat, rest, in_full = _subject(text, state)
    if not in_full and (found := _unnamed(text, state)):
        return found
    return None if seat is None else _named(seat, rest, state, in_full)


def _counting(state: State) -> bool:
    return what_is_due(state).what in ("hand", "crib")


def _subject(text: str, state: State) -> tuple[int | None, str, bool]:
    """Return the seat that the text starts by naming, the rest, and whether the name was whole."""
    words = text.split()
    for find in (full_name, _short_name):
        for length in range(len(words), 0, -1):
            name = " ".join(words[:length]).rstrip(":,")
            for spelling in (name, re.sub("'s?$", "", name), re.sub("s$", "", name)):
                if (seat := find(spelling, state.rules.players)) is not None:
                    return seat, " ".join(words[length:]), find is full_name
    return None, text, False


def _short_name(word: str, players: tuple[str, ...]) -> int | None:
    """Return the seat whose name starts with this word. "go" is never the start of Gordon."""
    with suppress(Ambiguous):
        return None if _match("<last>", word) else find_player(word, players)
    return None


def _unnamed(text: str, state: State) -> Reworded | None:
    """Reword a phrase that doesn't start with a name, such as "2 for bob" or "the cut is a 5"."""
    spoken = with_digits(text)
    if points := _points_for_someone(text, state):
        return points
    if found := _match("(?:go )?(?:back|oops) ([0-9]+)", spoken):
        undo = ' To take back the last entry, type "undo".' if state.last_entry else ""
        raise NotTaken(f"To move a peg back, type its player's name and then -{found[1]}.{undo}")
    if part := _part_of_the_deal(text, state):
        return part
    if found := _match("(?:<gets> )?([0-9]+) <points>|<gets> ([0-9]+) for .*", spoken):
        raise NotTaken(
            f"Nothing was pegged. Say whose points they are: type the player's name, and then "
            f"{found[1] or found[2]}."
        )
    return None


def _points_for_someone(text: str, state: State) -> Reworded | None:
    """Reword points whose player is named later: "2 for bob", "take 2 off bob" or "give bob 2"."""
    spoken = with_digits(text)
    if found := _match("(?:<gets> )?(.+?) (?:for|to) (.+)", spoken):
        seat, reason, _ = _subject(found[2], state)
        if seat is not None and (points := _points(seat, f"{found[1]} {reason}".strip(), state)):
            return points
    if found := _match("(?:takes? |knock )([0-9]+)(?: <points>)? <off> (.+)", spoken):
        seat, rest, _ = _subject(found[2], state)
        if seat is not None and not rest:
            return Reworded(f"{state.rules.players[seat]} -{found[1]}")
    if found := _match("<gets> (.+)", text):
        seat, rest, _ = _subject(found[1], state)
        if seat is not None:
            return _points(seat, with_digits(rest), state)
    return None


def _part_of_the_deal(text: str, state: State) -> Reworded | None:
    """Reword a phrase that gives the dealer, a go, a card laid, the cut, or the next count."""
    if found := _match("<dealer>:? (.+)", text):
        return Reworded(f"dealer = {found[1]}")
    if _match("(?:i )?<go>", text):
        return Reworded("go")
    if found := _match("(?:i )?<lays> (.+)", text):
        return Reworded(f"then {found[1]}")
    if found := _match("(?:the |i )?<cuts>(?: is| was|:)? (.+)", text):
        return Reworded(f"cut {found[1]}")
    if found := _match("(.+?) (?:is |was )?(?:the )?<cuts>", text):
        return Reworded(f"cut {found[1]}")
    if found := _match("(?:the |my )?(hand|<crib>)(?: <is>|:)? (.+)", text):
        return _count(None, found[1].lower() != "hand", found[2], state)
    if _counting(state) and (found := _match("(?:i )?<has> (.+)|<nothing>", with_digits(text))):
        return _count(None, state.next_count[1], found[1] or "0", state)
    return None


def _named(seat: int, rest: str, state: State, in_full: bool) -> Reworded | None:
    """Reword what follows a player's name, such as "plays an 8" or "gets 2"."""
    name, spoken = state.rules.players[seat], with_digits(rest)
    if _match("<concedes>(?: the game)?", rest):
        return _conceded(seat, state)
    if _match("<go>", rest):
        return Reworded(f"{name}: go")
    if _match("<deals>", rest):
        return Reworded(f"dealer = {name}")
    if found := _match("<lays> (.+)", rest):
        return Reworded(f"{name}: then {found[1]}")
    if found := _match("<cuts> (.+)", rest):
        return Reworded(f"cut {found[1]}")
    if found := _match("<loses> ([0-9]+)(?: <points>)?", spoken) or _match(
        "(?:takes|goes|moves) ([0-9]+)(?: <points>)? <off>", spoken
    ):
        return Reworded(f"{name} -{found[1]}")
    if found := _match("(hand|<crib>)(?: <is>|:)?(?: (.+))?", rest):
        return _count(seat, found[1].lower() != "hand", found[2] or "", state)
    if found := _match("<has> (.+)", rest):
        return _has(seat, found[1], state)
    if found := _match("<gets> (.+)", spoken):
        return _points(seat, found[1], state)
    # With no verb, the start of a name may be cards, and the grammar has judged a plain number.
    if (not in_full and _could_be_cards(f"{name[0]} {rest}")) or _match("[-+ ]*[0-9]*", rest):
        return None
    if points := _points(seat, spoken, state):
        return points._replace(bare=spoken.isdigit())
    if not _could_be_cards(rest):
        return None
    if _counting(state) and len(read_moves(rest, ())) >= state.rules.variant.kept:
        return _count(seat, state.next_count[1], rest, state)
    if _match("[0-9 ]+", rest):
        raise NotTaken(
            f"That could be points or cards. For points type {name} {'+'.join(rest.split())}; "
            f"for cards, {name}: {rest}."
        )
    return Reworded(f"{name}: {rest}")


def _conceded(seat: int, state: State) -> Reworded:
    rules = state.rules
    if len(rules.sides) > 2:
        raise NotTaken(
            'Two players are left, so crib can\'t tell who wins. Type "winner =" and a name.'
        )
    return Reworded(f"winner = {rules.players[opponent_of(seat, len(rules.players))]}")


def _could_be_cards(text: str) -> bool:
    with suppress(CribError):
        return bool(read_moves(text, ()))
    return False


def _has(seat: int, what: str, state: State) -> Reworded | None:
    """Reword what a player "has", which is a count in the show and may be points elsewhere."""
    name, spoken = state.rules.players[seat], with_digits(what)
    if found := _match("(.+) in (?:the |his |her |their )?(hand|<crib>)", what):
        return _count(seat, found[2].lower() != "hand", found[1], state)
    if _counting(state) or not _match("[0-9]+(?: <points>)?|<nothing>", spoken):
        return _count(seat, state.next_count[1], what, state)
    if state.deal.phase == "play" and spoken.isdigit():
        raise NotTaken(
            f"That could be points or a card. For points type {name} +{spoken}; "
            f"for the card, {name}: {spoken}."
        )
    return _points(seat, spoken, state)


def _count(seat: int | None, crib: bool, what: str, state: State) -> Reworded:
    """Reword the count of a hand or crib. If its player is named, it must be the one now due."""
    due, deal = state.next_count, state.deal
    # Hands pegged as plain points leave no order to keep, but the crib is still the dealer's.
    any_time = crib and seat == deal.dealer and what_is_due(state).what != "hand"
    if found := _match("([0-9]+)(?: <points>)?|<nothing>", with_digits(without(FILLER, what))):
        what = found[1] or "0"
    if seat is not None and (seat, crib) != due and not any_time:
        wrong = f"It is {whose(state, deal.dealer, crib)}. " if crib and seat != deal.dealer else ""
        raise NotTaken(
            f"{wrong}{whose(state, *due)} is counted next, not {whose(state, seat, crib)}. "
            f"Count that first, or peg plain points: {state.rules.players[seat]} "
            f"{f'+{what}' if found else 'and the number'}."
        )
    what = pattern(r"^a (?=flush)").sub("", what)
    return Reworded(f"{'crib' if crib else 'hand'} {what}".strip())


def _points(seat: int, spoken: str, state: State) -> Reworded | None:
    """Reword a player's points, such as "2 for a pair and 1 for go", as their total.

    No word is passed over: a phrase with a reason that crib doesn't know gives None.
    """
    name, total, reasons = state.rules.players[seat], 0, list[str]()
    if _match("<nothing>", spoken):
        return Reworded(f"{name} 0")
    if _match("(?:15|31)(?:[ ,-]+|,? for )[0-9]+\\b.*", spoken):
        return None  # in a call such as "fifteen two", the 15 is the count, and no points
    for term in pattern(r" ?(?:[,+&]|\band\b|\bplus\b)+ ?(?=[0-9])").split(spoken.lstrip("+")):
        found = _match("([0-9]{1,3})(?: ?<points>)?(?:,? <for> (.+)| (hand|<crib>))?", term)
        if not found or (reasons and not any(found.groups()[1:])):
            return None
        total += int(found[1])
        reasons += filter(None, found.groups()[1:])
    reason = " ".join(reasons)
    if not reason:
        return Reworded(f"{name} {total}")
    if not _match(_REASONS, without(_SMALL_WORDS, reason.replace(",", " "))):
        return None
    subject = without(_SMALL_WORDS, reason)
    if _match("hand|<crib>", subject) and _counting(state):
        return _count(seat, subject.lower() != "hand", str(total), state)
    awaited = state.deal.phase == "play" and state.deal.play.count > ANY_CARD_FITS
    other_reason = isinstance(state.last_entry, Cut) and not _match(".*<heels>.*", subject)
    repeated = just_pegged(state) == (seat, total) and not other_reason
    if repeated or (awaited and _match("<last>", subject)):
        raise NotTaken(
            "crib pegs those points from the cards, so nothing more was pegged. If they are extra "
            f'points, type "{name} +{total}".'
        )
    return Reworded(f"{name} +{total}")
