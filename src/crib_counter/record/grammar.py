"""An entry as a line of a saved game, and back.

A format's words never change, and include none of the table's later commands. The table reads a
line with this grammar first, so a command that it learns later can't change what a line meant.
"""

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
from crib_counter.notation.names import checked_names, find_player, folded, full_name, read_player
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
PEGGED = "=>"
# No name holds "=", so the entries of later formats are written with one, and need no new word.
_DEALER = pattern(r"dealer ?= ?(.+)")
_WINNER = pattern(rf"winner ?= ?(.+?)(?:[,;] ?({'|'.join(SKUNKS.values())}))?")
_GUESS = pattern(r"guess ?= ?(.+)")
_SKIPPED = pattern(r"play ?= ?skipped")
_SKUNK_LEVELS = {name: level for level, name in SKUNKS.items()}
_NO_NAMES = frozenset(map(folded, (*WORDS, "go", "claim", "players", "date", "first dealer")))
_FIRST_WORD = pattern(r"([a-z]+|\?)(?=$|[\s0-9,;:♣♦♥♠])[\s,;:]*(.*)")
_POINTS = pattern(r"[0-9]{1,2}")
_NEGATIVE = pattern(r"-[0-9]{1,2}")
_AWARD = pattern(r"[ ,;]*([^,;]+?)[ ,;]*([+-][0-9]{1,3}) ?(?![^,;])")
_NAME_AND_NUMBER = pattern(r"(?P<name>[^:]*?)(?P<gap>[ ,;]*(?P<sign>[+-]?) ?)(?P<number>[0-9]+)")
_NAME_STARTS = JOINING_WORDS - {"and"}


def first_word(line: str) -> tuple[str, str]:
    """Split a tidy line into its first word, in small letters, and the rest."""
    found = _FIRST_WORD.fullmatch(line)
    # With anything after it, a single letter is the start of a name: n8 is Nora's.
    if not found or (found[2] and len(found[1]) == 1):
        return "", line
    return found[1].lower(), found[2]


def seat_names(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names tidied. Refuse any that would give a line of the game two meanings."""
    players = checked_names(names)
    for name in players:
        if first_word(name)[0] in WORDS or folded(name) in _NO_NAMES:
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
        raise Unreadable(f"{word} is for the prompt; it can't be an entry. Leave it out.")
    return read_points(line, state) or _read_play(line, state)


def check_bare(word: str, rest: str) -> None:
    """Refuse anything after a word that must stand alone."""
    if rest:
        raise Unreadable(f"{word} takes nothing after it. Leave out {quoted(rest)}.")


def read_show(text: str, state: State, crib: bool) -> entries.Show:
    """Read what follows "hand" or "crib": cards, points or nothing, with any suits and claim."""
    if _NEGATIVE.fullmatch(text):
        raise Illegal("A count is never below 0. To move a peg back, type its player's name first.")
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
    text = text.partition("|")[0].strip(" ,;")
    if text == "0":
        return ()
    if not text or _AWARD.sub("", text):
        raise Unreadable(f'{quoted(text)} is not what was pegged. Write "{players[0]} +2", or 0.')
    return tuple((read_player(name, players), int(moved)) for name, moved in _AWARD.findall(text))


def write_entry(entry: entries.Entry, players: Sequence[str]) -> str:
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
            return f"{'guess = ' if entry.guess else ''}{_write_lay(entry, players)}"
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
    return ", ".join(f"{players[seat]} {moved:+}" for seat, moved in points) or "0"


def _write_lay(entry: entries.Lay, players: Sequence[str]) -> str:
    line = write_moves(entry.moves, players)
    # "K 9" would read back as Kate's points. A full stop makes it cards and nothing else.
    *before, last = line.split()
    could_be_points = last.isdigit() and before and before[0][0].isalpha() and ":" not in line
    spelt = "".join(before).casefold()
    if could_be_points and any(folded(name).startswith(spelt) for name in players):
        return f"{line}."
    return line


def _write_show(entry: entries.Show) -> str:
    parts = ["crib" if entry.crib else "hand", written(entry.cards)]
    if entry.starter:
        parts.append(f"cut {entry.starter}")
    parts.append(str(entry.words))
    if entry.claim is not None:
        parts.append(f"claim {entry.claim}" if any(parts[1:]) else str(entry.claim))
    return " ".join(filter(None, parts))


def read_points(line: str, state: State) -> entries.Points | entries.Show | None:
    """Read a line such as "Ann 8". Return None for any other, which may then be cards."""
    found = _NAME_AND_NUMBER.fullmatch(line)
    if not found or folded(found["name"]) == "go":
        return None
    name, sign, points = found["name"], found["sign"], int(found["number"])
    players = state.rules.players
    if sign and not name:
        raise Unreadable(f"Say whose points they are: type the name, and then {sign}{points}.")
    # "an 8" is Ann's 8 points and "the 8" is Theo's, though either could be said of a card.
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
    return entries.Points(seat, -points if sign == "-" else points)


def _read_set(text: str, state: State) -> entries.SetPeg:
    found = _NAME_AND_NUMBER.fullmatch(text)
    if not found or found["sign"] or not found["name"]:
        raise Unreadable('"set" needs a player and a hole, as in: set NAME 57.')
    _check_digits_are_points(text, found["gap"], state.rules.players)
    return entries.SetPeg(read_player(found["name"], state.rules.players), int(found["number"]))


def _as_cards(line: str) -> str:
    """Return the line written as cards laid, or "" if it can't be read that way."""
    try:
        return write_moves(read_moves(line, ()), ())
    except CribError:
        return ""


def _check_digits_are_points(line: str, gap: str, players: tuple[str, ...]) -> None:
    for name in players:
        if not gap and name[-1].isdigit() and folded(line).startswith(folded(name)):
            raise Ambiguous(f"{name} ends in a digit. Put a space before the number: {name} 8.")


def _claim(seat: int, points: int, state: State) -> entries.Show:
    """Return the count that a player's number claims, once the play is over."""
    name, deal = state.rules.players[seat], state.deal
    due, crib = state.next_count
    if isinstance(state.last_entry, entries.Lay) and just_pegged(state) == (seat, points):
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
    return entries.Show(crib=crib, claim=points)
