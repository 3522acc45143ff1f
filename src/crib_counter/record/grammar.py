"""An entry as a line of a saved game, and back.

The words of a saved game never change. The table reads a typed line with this grammar first, so no
command that the table learns later can change what a line meant.
"""

import re
from collections.abc import Iterable, Sequence
from typing import assert_never

from crib_counter.cards import Card, written
from crib_counter.errors import Ambiguous, CribError, Illegal, Unreadable
from crib_counter.game import entries
from crib_counter.game.apply import PegMoves
from crib_counter.game.points import just_pegged
from crib_counter.game.state import State
from crib_counter.notation.dates import read_date, write_date
from crib_counter.notation.hands import one_claim, read_card, read_hand, take_words
from crib_counter.notation.names import (
    UnknownPlayer,
    checked_names,
    find_player,
    folded,
    full_name,
    read_player,
)
from crib_counter.notation.plays import read_moves, write_moves
from crib_counter.notation.words import JOINING_WORDS
from crib_counter.rules import BEST_HAND, SKUNKS, THIRTY_ONE, THIRTY_ONE_POINTS
from crib_counter.scoring.show import count_hand
from crib_counter.text import pattern, quoted

# No player may be named with one of these words, so the list can never grow. The second row is
# no part of a saved game, but format 1 set it aside for the table's commands.
WORDS = frozenset(
    "cut starter hand crib box next n redeal set rematch "
    "undo u redo log fix drop why count rules rule board help ? quit exit".split()
)
PEGGED = "=>"  # stands between an entry and the points that it pegged
# No name holds "=", so the entries of later formats are written with one, and need no new word.
_DEALER = pattern(r"dealer ?= ?(.+)")
_WINNER = pattern(rf"winner ?= ?(.+?)(?:[,;] ?({'|'.join(SKUNKS.values())}))?")
_GUESS = pattern(r"guess ?= ?(.+)")
_SKIPPED = pattern(r"play ?= ?skipped")
_SKUNK_LEVELS = {name: level for level, name in SKUNKS.items()}
_NOT_NAMES = frozenset(map(folded, (*WORDS, "go", "claim", "players", "date", "first dealer")))
_FIRST_WORD = pattern(r"([a-z]+|\?)(?=$|[\s0-9,;:♣♦♥♠])[\s,;:]*(.*)")
_POINTS = pattern(r"[0-9]{1,2}")
_NEGATIVE = pattern(r"-[0-9]{1,2}")
_AWARD = pattern(r"[ ,;]*([^,;]+?)[ ,;]*([+-][0-9]{1,3}) ?(?![^,;])")
_NAME_AND_NUMBER = pattern(r"(?P<name>[^:]*?)(?P<gap>[ ,;]*(?P<sign>[+-]?) ?)(?P<number>[0-9]+)")
# These words can stand before a card, but before a number they start a name. So "an 8" is Ann's 8
# points, and "the 8" is Theo's.
_NAME_STARTS = JOINING_WORDS - {"and"}


def first_word(line: str) -> tuple[str, str]:
    """Split a tidy line into its first word, in small letters, and the rest.

    If the line doesn't start with a word, the word is "" and the rest is the whole line.
    """
    found = _FIRST_WORD.fullmatch(line)
    # With anything after it, a single letter is the start of a name: n8 is Nora's.
    if not found or (found[2] and len(found[1]) == 1):
        return "", line
    return found[1].lower(), found[2]


def seat_names(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names tidied. Refuse any that would give a line of the game two meanings."""
    players = checked_names(names)
    for name in players:
        if first_word(name)[0] in WORDS or folded(name) in _NOT_NAMES:
            raise Illegal(
                f"The name {quoted(name)} would be read as one of the table's own words. "
                "Choose another, or a nickname."
            )
    return players


def read_line(line: str, state: State) -> tuple[entries.Entry, PegMoves | None]:
    """Return a line's entry, and what it pegged if the line says so."""
    said, mark, pegged = line.partition(PEGGED)
    if not (said := said.strip(" ,;")):
        raise Unreadable(f'"{PEGGED}" has no entry before it. Put back the cards, or remove it.')
    entry = read_entry(said, state)
    if mark and not isinstance(entry, entries.WORKED_OUT):
        raise Unreadable(f'Only a cut, cards, a hand or a crib has "{PEGGED}". Remove it here.')
    return entry, _read_pegged(pegged, state.rules.players) if mark else None


def read_entry(line: str, state: State) -> entries.Entry:
    """Return the entry that a line spells, at this point in the game."""
    if found := _DEALER.fullmatch(line):
        return entries.SetDealer(read_player(found[1], state.rules.players))
    if found := _WINNER.fullmatch(line):
        skunk = _SKUNK_LEVELS[found[2].lower()] if found[2] else 0
        return entries.SetWinner(read_player(found[1], state.rules.players), skunk)
    if found := _GUESS.fullmatch(line):
        return entries.Lay(_read_play(found[1], state).moves, guess=True)
    if _SKIPPED.fullmatch(line):
        return entries.SkipPlay()
    word, rest = first_word(line)
    match word:
        case "cut" | "starter":
            if not rest:
                raise Unreadable('"cut" needs the starter, as in: cut 5H.')
            return entries.Cut(read_card(rest))
        case "hand" | "crib" | "box":
            return read_show(rest, state, crib=word != "hand")
        case "set":
            return _read_set(rest, state)
        case "rematch":
            return entries.Rematch(read_date(rest) if rest else None)
        case "next" | "n" | "redeal":
            check_bare(word, rest)
            return entries.Redeal() if word == "redeal" else entries.Next()
    if word in WORDS:
        raise Unreadable(f"{word} is for the prompt, and can't be an entry. Leave it out.")
    return read_points(line, state) or _read_play(line, state)


def check_bare(word: str, rest: str) -> None:
    """Refuse anything after a word that must stand alone."""
    if rest:
        raise Unreadable(f"{word} takes nothing after it. Leave out {quoted(rest)}.")


def read_show(text: str, state: State, crib: bool) -> entries.Show:
    """Read what follows "hand" or "crib": cards, points or nothing, with any suits and claim."""
    if _NEGATIVE.fullmatch(text):
        raise Illegal("A count is never below 0. To move a peg back, put its player's name first.")
    rest, words, claim = take_words(text)
    if _POINTS.fullmatch(rest):
        rest, claim = "", one_claim(int(rest), claim)
    if not rest:
        return entries.Show(crib, words=words, claim=claim)
    hand = read_hand(text, state.rules.variant.kept, crib)
    return entries.Show(hand.crib, hand.cards, hand.starter, words, hand.claim)


def _read_play(line: str, state: State) -> entries.Lay:
    moves = read_moves(line, state.rules.players)
    for move in moves:
        if isinstance(move.what, Card) and (move.claim or 0) > BEST_HAND:
            raise Illegal(f"No line pegs over {BEST_HAND}. Claim the points, not the count.")
    return entries.Lay(moves)


def _read_pegged(text: str, players: Sequence[str]) -> PegMoves:
    """Read what follows "=>", such as "Bob +6, Ann +2". Anything after a "|" is only a remark."""
    text = text.partition("|")[0].strip(" ,;")
    if text == "0":
        return ()
    if not text or _AWARD.sub("", text):
        raise Unreadable(f'{quoted(text)} is not what was pegged. Write "{players[0]} +2", or 0.')
    return tuple((read_player(name, players), int(moved)) for name, moved in _AWARD.findall(text))


def write_entry(entry: entries.Entry, players: Sequence[str]) -> str:
    """Return an entry's line, without the points that it pegged."""
    match entry:
        case entries.Points():
            return write_points(((entry.seat, entry.points),), players)
        case entries.SetPeg():
            return f"set {players[entry.seat]} {entry.hole}"
        case entries.SetDealer():
            return f"dealer = {players[entry.seat]}"
        case entries.SetWinner():
            skunk = f", {SKUNKS[entry.skunk]}" if entry.skunk else ""
            return f"winner = {players[entry.seat]}{skunk}"
        case entries.Cut():
            return f"cut {entry.card}"
        case entries.Lay():
            moves = _write_lay(entry, players)
            return f"guess = {moves}" if entry.guess else moves
        case entries.SkipPlay():
            return "play = skipped"
        case entries.Show():
            return _write_show(entry)
        case entries.Next():
            return "next"
        case entries.Redeal():
            return "redeal"
        case entries.Rematch():
            return f"rematch {write_date(entry.date)}" if entry.date else "rematch"
        case _:
            assert_never(entry)


def write_points(points: PegMoves, players: Sequence[str]) -> str:
    """Return the moves of the pegs as a record has them: "Bob +6, Ann +2", or "0" for none."""
    return ", ".join(f"{players[seat]} {moved:+}" for seat, moved in points) or "0"


def _write_lay(entry: entries.Lay, players: Sequence[str]) -> str:
    """Return the moves, with a full stop after them if they would otherwise read back as points."""
    line = write_moves(entry.moves, players)
    return f"{line}." if _looks_like_points(line, players) else line


def _looks_like_points(cards: str, players: Sequence[str]) -> bool:
    """Return whether some cards spell the start of a name and a number, as "K 9" does for Kate."""
    *before, last = cards.split()
    start = "".join(before).casefold()
    if not last.isdigit() or not start[:1].isalpha() or ":" in cards:
        return False
    return any(folded(name).startswith(start) for name in players)


def _write_show(entry: entries.Show) -> str:
    parts = ["crib" if entry.crib else "hand", written(entry.cards)]
    if entry.starter:
        parts.append(f"cut {entry.starter}")
    parts.append(str(entry.words))
    if entry.claim is not None:
        only_points = not (entry.cards or entry.starter or str(entry.words))
        parts.append(str(entry.claim) if only_points else f"claim {entry.claim}")
    return " ".join(filter(None, parts))


def _read_set(text: str, state: State) -> entries.SetPeg:
    found = _NAME_AND_NUMBER.fullmatch(text)
    if not found or found["sign"] or not found["name"]:
        raise Unreadable('"set" needs a player and a hole, as in: set NAME 57.')
    _check_number_is_apart(found, state.rules.players)
    return entries.SetPeg(read_player(found["name"], state.rules.players), int(found["number"]))


def read_points(line: str, state: State) -> entries.Points | entries.Show | None:
    """Read a name and a number, such as "Ann 8". Return None for any other line.

    The number is plain points, unless it has no sign and the play has been entered to its end.
    Then it is a claim for the next hand or the crib. A game that is won has no next hand, so there
    it is left as points, which are refused because the game is over.
    """
    found = _NAME_AND_NUMBER.fullmatch(line)
    if not found:
        return None
    seat = _seat_that_pegs(found, state.rules.players)
    if seat is None:
        return None
    _check_number(found, state.rules.players[seat])
    if state.deal.phase == "play":
        _check_not_also_cards(found, seat, state)

    points = int(found["number"])
    if found["sign"] == "-":
        return entries.Points(seat, -points)
    if not found["sign"] and state.deal.play.over and state.winner is None:
        return _claim(seat, points, state)
    return entries.Points(seat, points)


def _seat_that_pegs(found: re.Match[str], players: Sequence[str]) -> int | None:
    """Return the seat that a name and a number are for, or None if the line is cards instead."""
    line, name, sign, number = found[0], found["name"], found["sign"], found["number"]
    if folded(name) == "go":
        return None  # "go 4" is a go and a card, even if Gordon is playing
    if sign and not name:
        raise Unreadable(f"Say whose points they are: put a name before {sign}{int(number)}.")
    could_be_points = len(number) <= 2 and int(number) <= BEST_HAND
    if not could_be_points and _reading_as_cards(found, players):
        return None  # "k 55" is three cards, even if Kate is playing
    _check_number_is_apart(found, players)
    seat = find_player(name, players)
    if seat is None and name.isalpha() and not (_as_cards(line) or _as_cards(name)):
        raise UnknownPlayer(name, players)
    return seat


def _check_number_is_apart(found: re.Match[str], players: Sequence[str]) -> None:
    """Refuse a line such as "P12", where a player called P1 leaves the number in doubt."""
    if found["gap"]:
        return
    for name in players:
        if name[-1].isdigit() and folded(found[0]).startswith(folded(name)):
            raise Ambiguous(f"{name} ends in a digit. Put a space before the number: {name} 8.")


def _check_number(found: re.Match[str], player: str) -> None:
    """Refuse a number that follows a loose dash, or that is more than any hand scores."""
    line, points = quoted(found[0]), int(found["number"])
    if found["gap"].endswith("- "):
        raise Ambiguous(
            f"The dash in {line} could be a minus. To peg {points} type {player} +{points}; "
            f"to take {points} off, {player} -{points}."
        )
    if points > BEST_HAND:
        mend = f"To move a peg to a hole, type: set {player} {points}."
        if points == THIRTY_ONE:
            mend = f"For making {points}, type {player} +{THIRTY_ONE_POINTS}. {mend}"
        raise Illegal(f"No line pegs over {BEST_HAND}, so {line} is refused. {mend}")


def _check_not_also_cards(found: re.Match[str], seat: int, state: State) -> None:
    """Refuse a line such as "k 9", which in the play is either Kate's 9 points or two cards."""
    players = state.rules.players
    cards = _reading_as_cards(found, players)
    if not cards:
        return
    line, sign, points = found[0], found["sign"], int(found["number"])
    as_points = f"{players[seat]} {sign}{points}" if sign else f"{found['name']}+{points}"
    raise Ambiguous(
        f"{quoted(line)} could be {sign}{points} for {players[seat]}, or {cards} laid. For "
        f"points type {as_points}; for the play type {players[state.deal.play.turn]}: {line}."
    )


def _reading_as_cards(found: re.Match[str], players: Sequence[str]) -> str:
    """Return the cards that a name and a number could also be, or "" if they can only be points."""
    name = found["name"]
    if found["sign"] == "+" or full_name(name, players) is not None or name.lower() in _NAME_STARTS:
        return ""
    return _as_cards(found[0])


def _as_cards(line: str) -> str:
    """Return the line written as cards laid, or "" if it can't be read that way."""
    try:
        return write_moves(read_moves(line, ()), ())
    except CribError:
        return ""


def _claim(seat: int, points: int, state: State) -> entries.Show:
    """Return the count that a player's number claims, once the play is over."""
    name = state.rules.players[seat]
    due, crib = state.next_count
    if _repeats_the_last_card(seat, points, state):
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
    return entries.Show(crib=crib, claim=points)


def _repeats_the_last_card(seat: int, points: int, state: State) -> bool:
    """Return whether the last card has just pegged these points, and the next hand doesn't."""
    if not isinstance(state.last_entry, entries.Lay) or just_pegged(state) != (seat, points):
        return False
    due, _ = state.next_count
    hand = state.deal.known_hand(seat)
    if seat != due or not hand:
        return True
    return count_hand(hand, state.deal.starter).total != points
