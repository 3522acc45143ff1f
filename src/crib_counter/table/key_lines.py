"""Finding a line that crib knows among keys that were pressed without a / before them.

A card's key acts at once, so the t of "ten" lays a ten, and the e is held. Only at Enter, and only
if such keys together are a line that crib knows, is the ten taken back and the line entered.
"""

from collections.abc import Sequence
from typing import NamedTuple

from crib_counter.cards import Card
from crib_counter.errors import CribError
from crib_counter.files import split_comment
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Lay, Show
from crib_counter.notation.names import full_name
from crib_counter.notation.words import RANK_WORDS
from crib_counter.record.grammar import WORDS, first_word
from crib_counter.table.commands import split_command, starts_with_name
from crib_counter.table.dialogue import answer_in
from crib_counter.table.held_keys import SEPARATORS, is_spaced_cards
from crib_counter.table.keys import ANSWER_KEYS, CARD_KEYS
from crib_counter.table.misunderstood import is_recognised
from crib_counter.table.phrases import NotTaken
from crib_counter.table.position import Position, Request
from crib_counter.table.reader import read
from crib_counter.table.table import Table
from crib_counter.text import pattern

LONGEST_START = 24  # keys that may act before a line is seen to have begun
_END_OF_NAME = pattern("[ :+'-]")
_SUIT_FIRST = pattern("[cdhs].")  # "s6" could be a spade, but is likelier a mis-hit and a six


class Press(NamedTuple):
    """A key that was pressed, and where the table stood before it."""

    key: str
    before: Position


class KeyedLine(NamedTuple):
    """A line that crib knows, which some of the latest keys spell."""

    presses: int  # how many of the latest presses belong to it
    text: str
    table: Table  # as it stood before those presses


def line_in(table: Table, presses: Sequence[Press], typed: str = "") -> KeyedLine | None:
    """Return the line that ends with these presses and any text `typed` after them, if any does."""
    keys = "".join(press.key for press in presses)
    if not keys.endswith(table.held.keys_from_stray):
        return None  # those keys have been edited, or were held before something else was done
    for at in _starts(table, keys, typed):
        text = keys[at:] + typed
        then = table.as_at(presses[at].before) if at < len(presses) else table
        if not text or text[0] in SEPARATORS:
            continue
        if _is_known(then, text) and _may_pass_held(then, text):
            return KeyedLine(len(presses) - at, text, then)
    return None


def _starts(table: Table, keys: str, typed: str) -> list[int]:
    """Return the places among the keys at which a line may have begun, the likeliest first."""
    stray_at = len(keys) - len(table.held.keys_from_stray)
    acted = range(max(0, stray_at - LONGEST_START), stray_at)  # the keys before the stray one
    for at in acted:
        if _begins_a_name(table, keys[at:] + typed, stray_at - at):
            return [at]
    if is_spaced_cards(table.held) or is_mis_hit(table):
        return []
    # A line takes back as few keys as it can. Only "quit", or a line after a win, may start later.
    after_the_stray = range(max(stray_at + 1, len(keys) - LONGEST_START), len(keys))
    return [stray_at, *reversed(acted), *after_the_stray]


def _begins_a_name(table: Table, text: str, keys_acted: int) -> bool:
    """Return whether text begins with the name of a player or a rank, such as "kat" or "jack".

    The name must take in all the keys that acted, and one letter is too little to be a name.
    """
    word = _END_OF_NAME.split(text)[0]
    if len(word) < keys_acted or len(word) == 1:
        return False
    first_names = [name.split()[0] for name in table.state.rules.players]
    return full_name(word, [*first_names, *RANK_WORDS]) is not None


def is_mis_hit(table: Table) -> bool:
    """Return whether the held keys may be a run of cards in which one key was hit wrongly.

    Such keys are never a line, even where they spell one, as a b and a 7 spell 7 points for Bob.
    """
    stray, later = table.held.keys_from_stray[:1], table.held.keys_from_stray[1:].lower()
    if not stray or not all(key in CARD_KEYS or key in ANSWER_KEYS for key in later):
        return False
    if len(later) > 1:
        return stray != "+"
    return _enter_could_be_due(table, cards=1 + len(later))


def _enter_could_be_due(table: Table, cards: int) -> bool:
    """Return whether Enter would come next if this many more cards were keyed."""
    state, rules = table.state, table.state.rules
    if table.keyed.cards:
        return True
    left_to_lay = len(rules.players) * rules.variant.kept - len(state.deal.play.laid)
    if rules.variant.one_count:  # the dealer's last card need not be keyed before the first Enter
        return cards >= left_to_lay - 1 or state.deal.phase == "show"
    return what_is_due(state, every_card=True).what == "card" and cards == left_to_lay


def _is_known(table: Table, text: str) -> bool:
    """Return whether a line would mean something, though it might still be refused."""
    if text.isdigit() or all(key in CARD_KEYS for key in text.lower()):
        return False  # these keys have been tried as they are, and couldn't act
    if answer_in(table, text) is not None:
        return True
    if text.lower() in ANSWER_KEYS:
        return False  # these only answer a question, though n is also short for next
    command, _ = split_command(text.rstrip("?") or text, table.history)
    if command and command.run:
        return True
    try:
        request = read(split_comment(text)[0], table.history)
    except CribError as error:
        about_a_player = " " in text.strip() and starts_with_name(text, table.history)
        has_its_own_reply = isinstance(error, NotTaken) or is_recognised(text, table.state)
        return bool(first_word(text)[0] in WORDS or about_a_player or has_its_own_reply)
    return request is not None and not _is_a_run_of_cards(request, text)


def _is_a_run_of_cards(request: Request, text: str) -> bool:
    """Return whether a line is several cards, with no word or name to say that it was meant."""
    if first_word(text)[0] in WORDS or ":" in text:
        return False
    if isinstance(request.entry, Lay):
        cards = [move for move in request.entry.moves if isinstance(move.what, Card)]
        return len(cards) > 1 or bool(_SUIT_FIRST.fullmatch(text))
    return isinstance(request.entry, Show) and bool(request.entry.cards) and " " not in text


def _may_pass_held(table: Table, text: str) -> bool:
    """Return whether a line may be entered although earlier keys are held.

    No peg may move while they are, so it must be the answer that they wait for, or "quit". Once
    the game is won, no peg can move.
    """
    if not table.held.keys:
        return True
    if table.held.stray is None and answer_in(table, text) is not None:
        return True
    command, _ = split_command(text, table.history)
    return command is not None and (command.word == "quit" or table.state.winner is not None)
