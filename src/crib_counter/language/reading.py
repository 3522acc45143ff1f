"""A tidy line, read against the game as it stands, into an entry."""

from datetime import datetime
from difflib import get_close_matches

from crib_counter.cards import Card
from crib_counter.errors import Illegal, Unreadable
from crib_counter.game.entries import Cut, Entry, Lay, Next, Redeal, Rematch, Show
from crib_counter.game.state import State
from crib_counter.language.commands import COMMANDS, Command, split_command
from crib_counter.language.points import checked_claim, read_points, read_set
from crib_counter.notation.hands import one_claim, read_card, read_hand, take_words
from crib_counter.notation.names import find_player, full_name
from crib_counter.notation.plays import read_moves
from crib_counter.rules import BEST_HAND
from crib_counter.text import pattern, quoted

_POINTS = pattern(r"[0-9]{1,2}")
_NEGATIVE = pattern(r"-[0-9]{1,2}")


def read_entry(line: str, state: State) -> Entry:
    command, rest = split_command(line)
    if command is None:
        return read_points(line, state) or _read_play(line, state)
    match command.word:
        case "cut":
            if not rest:
                raise Unreadable("cut needs the starter: cut 5H.")
            return Cut(read_card(rest))
        case "hand" | "crib":
            return read_show(rest, state, crib=command.word == "crib")
        case "set":
            return read_set(rest, state)
        case "rematch":
            return Rematch(read_date(rest) if rest else None)
        case "next" | "redeal":
            check_bare(command, rest)
            return Next() if command.word == "next" else Redeal()
    raise Unreadable(f"{command.word} is for the prompt; it can't be an entry. Leave it out.")


def check_bare(command: Command, rest: str) -> None:
    if rest and command.takes == "nothing":
        raise Unreadable(f"{command.word} takes nothing after it. Leave out {quoted(rest)}.")


def read_show(text: str, state: State, crib: bool) -> Show:
    """What follows `hand` or `crib`: cards, points or nothing, with any suit words and claim."""
    if _NEGATIVE.fullmatch(text):
        raise Illegal("A count is never below 0. To move a peg back, name its player: Ann -2.")
    rest, words, claim = take_words(text)
    if _POINTS.fullmatch(rest):
        rest, claim = "", one_claim(int(rest), claim)
    if claim is not None:
        checked_claim(claim)
    if not rest:
        return Show(crib, words=words, claim=claim)
    hand = read_hand(text, state.rules.variant.kept, crib)
    return Show(hand.crib, hand.cards, hand.starter, words, claim)


def read_date(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text.upper())
    except ValueError:
        raise Unreadable(f"{quoted(text)} is not a date. Write it like 2026-12-25 19:30.") from None


def _read_play(line: str, state: State) -> Lay:
    try:
        moves = read_moves(line, state.rules.players)
    except Unreadable as error:
        raise _better_guess(line, state) or error from None
    for move in moves:
        if isinstance(move.what, Card) and (move.claim or 0) > BEST_HAND:
            raise Illegal(f"No line pegs over {BEST_HAND}. Claim the points, not the count.")
    return Lay(moves)


def _better_guess(line: str, state: State) -> Unreadable | None:
    """For a line that isn't cards, and may never have been meant as cards."""
    players = state.rules.players
    named = (full_name(word, players) for word in line.split() if ":" not in line)
    seat = next((seat for seat in named if seat is not None), None)
    if (seat := find_player(line, players) if seat is None else seat) is not None:
        name = players[seat]
        return Unreadable(
            f"{quoted(line)} can't be read. A name goes first, with points or a card: "
            f"{name} 8, {name}: 4D, {name}: go. A hand or crib needs no name: hand 8."
        )
    word = line.split()[0].lower()
    if ":" in line or not word.isalpha() or len(word) < 3:
        return None
    if near := get_close_matches(word, [command.word for command in COMMANDS], 1, cutoff=0.7):
        return Unreadable(f"{quoted(word)} is not a card or a command. Did you mean {near[0]}?")
    return None
