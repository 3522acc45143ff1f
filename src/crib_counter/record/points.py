"""A name and a number: points, a claim, or cards after all."""

from crib_counter.errors import Ambiguous, CribError, Illegal, Unreadable
from crib_counter.game.entries import Lay, Points, SetPeg, Show
from crib_counter.game.points import just_pegged
from crib_counter.game.state import State
from crib_counter.notation.names import find_player, folded, full_name, read_player
from crib_counter.notation.plays import read_moves, write_moves
from crib_counter.notation.words import JOINING_WORDS
from crib_counter.rules import BEST_HAND, THIRTY_ONE, THIRTY_ONE_POINTS
from crib_counter.scoring.show import count_hand
from crib_counter.text import pattern, quoted

_NAME_AND_NUMBER = pattern(r"(?P<name>[^:]*?)(?P<gap>[ ,;]*(?P<sign>[+-]?) ?)(?P<number>[0-9]+)")
_NAME_STARTS = JOINING_WORDS - {"and"}


def read_points(line: str, state: State) -> Points | Show | None:
    """None where the line isn't a player and a number, and so may be cards."""
    found = _NAME_AND_NUMBER.fullmatch(line)
    if not found or folded(found["name"]) == "go":
        return None
    name, sign, points = found["name"], found["sign"], int(found["number"])
    players = state.rules.players
    if sign and not name:
        raise Unreadable(f"Say whose points they are: {players[0]} {sign}{points}.")
    # "an 8" is Ann's, and "the 8" Theo's, though either could be said of a card.
    plain = sign == "+" or full_name(name, players) is not None or name.lower() in _NAME_STARTS
    cards = _as_cards(line)
    if cards and not plain and (points > BEST_HAND or len(found["number"]) > 2):
        return None
    _check_digits_are_points(line, found["gap"], players)
    seat = find_player(name, players)
    if seat is None:
        if name.isalpha() and not (cards or _as_cards(name)):
            read_player(name, players)
        return None
    if found["gap"].endswith("- "):
        raise Ambiguous(
            f"The dash in {quoted(line)} could be a minus. To peg {points} type "
            f"{players[seat]} +{points}; to take {points} off, {players[seat]} -{points}."
        )
    if points > BEST_HAND:
        call = f"For making {points}, type {players[seat]} +{THIRTY_ONE_POINTS}. "
        raise Illegal(
            f"No line pegs over {BEST_HAND}, so {quoted(line)} is refused. "
            f"{call if points == THIRTY_ONE else ''}"
            f"To move a peg to a hole, type: set {players[seat]} {points}."
        )
    deal = state.deal
    if cards and not plain and deal.phase == "play":
        as_points = f"{players[seat]} {sign}{points}" if sign else f"{name}+{points}"
        raise Ambiguous(
            f"{quoted(line)} could be {sign}{points} for {players[seat]}, or {cards} laid. For "
            f"points type {as_points}; for the play type {players[deal.play.turn]}: {line}."
        )
    if not sign and deal.play.over and state.winner is None:
        return _claim(seat, points, state)
    return Points(seat, -points if sign == "-" else points)


def read_set(text: str, state: State) -> SetPeg:
    found = _NAME_AND_NUMBER.fullmatch(text)
    if not found or found["sign"] or not found["name"]:
        raise Unreadable(f"set needs a player and a hole: set {state.rules.players[0]} 57.")
    _check_digits_are_points(text, found["gap"], state.rules.players)
    return SetPeg(read_player(found["name"], state.rules.players), int(found["number"]))


def _as_cards(line: str) -> str:
    """The line as the play, if it can be that."""
    try:
        return write_moves(read_moves(line, ()), ())
    except CribError:
        return ""


def _check_digits_are_points(line: str, gap: str, players: tuple[str, ...]) -> None:
    for name in players:
        if not gap and name[-1].isdigit() and folded(line).startswith(folded(name)):
            raise Ambiguous(f"{name} ends in a digit. Put a space before the number: {name} 8.")


def _claim(seat: int, points: int, state: State) -> Show:
    """After a complete play, a player's number is the claim for their next count."""
    name, deal = state.rules.players[seat], state.deal
    due, crib = state.next_count
    if isinstance(state.last_entry, Lay) and just_pegged(state) == (seat, points):
        hand = deal.known_hand(seat)
        if not (seat == due and hand and count_hand(hand, deal.starter).total == points):
            raise Illegal(
                f"{name}'s {points} for the last card is pegged already. To claim it for a hand, "
                f"type hand {points}; for extra points, {name} +{points}."
            )
    if seat != due:
        first = f"{state.rules.players[due]}'s {'crib' if crib else 'hand'}"
        raise Illegal(
            f"{first} is counted next, so this is out of order. "
            f"Count that first; or, for extra points, type {name} +{points}."
        )
    return Show(crib=crib, claim=points)
