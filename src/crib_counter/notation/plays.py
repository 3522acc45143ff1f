"""Reading and writing the play: cards, gos and restarts, with any players and claims."""

from collections.abc import Sequence

from crib_counter.cards import TEN, Card
from crib_counter.errors import CribError, Unreadable
from crib_counter.notation.cards import as_written, read_written, spaced
from crib_counter.notation.hands import CLAIM, claimed
from crib_counter.notation.names import find_player, full_name, read_player
from crib_counter.notation.words import STARTER_WORDS, SUIT_SPELLINGS
from crib_counter.rules import THIRTY_ONE
from crib_counter.scoring.play import GO, RESTART, Move
from crib_counter.text import pattern, quoted, tidy

# Books write the count after a card, with any points: K 7 (17) 7 (24-2).
COUNT_AFTER_CARD = pattern(r"(?<=.)[(\[] ?([0-9]{1,2})(?: ?(?:[/,-]|for) ?([0-9]{1,2}))? ?[)\]]")
_NOT_CARDS = pattern(r"(go(?=go|[^a-z]|$))|(\|)")


def read_moves(text: str, players: Sequence[str]) -> tuple[Move, ...]:
    """Return the moves in the text. A name and a colon say who made the move that follows."""
    moves: list[Move] = []
    seat: int | None = None
    *named, last = tidy(text).split(":")
    pieces = [*(_take_name(piece, players) for piece in named), (last, None)]
    # The pieces are reworded together, since one article shows that every other "a" may be one.
    said = as_written(":".join(piece for piece, _ in pieces)).split(":")
    for piece, (_, next_seat) in zip(said, pieces, strict=True):
        first = len(moves)
        _add_moves(moves, piece)
        if seat is not None:
            if len(moves) == first:
                name = players[seat]
                raise Unreadable(f'"{name}:" needs a card or a go after it: {name}: 4D.')
            moves[first] = moves[first]._replace(seat=seat)
        seat = next_seat
    if not moves:
        raise Unreadable("No cards were given. Write them in the order laid: K Q 5 go 4.")
    return tuple(moves)


def named_in(text: str) -> dict[str, int]:
    """Return each name that stands before a colon, with how many moves come before its first."""
    names: dict[str, int] = {}
    moves: list[Move] = []
    for piece in tidy(text).split(":")[:-1]:
        before, _, tail = piece.rpartition(",")
        words = tail.split()
        # A name is the last word, and any before it that can't be moves.
        start = max(len(words) - 1, 0)
        while start and words[start - 1].isalpha() and not _is_of_the_play(words[start - 1]):
            start -= 1
        _add_moves(moves, f"{before}, {' '.join(words[:start])}")
        name = " ".join(words[start:])
        if name.lower() in (GO, *STARTER_WORDS) or CLAIM.match(name):
            raise Unreadable(f"{quoted(name)} is not a player. A colon goes after a name: Ann: 4D.")
        find = full_name if len(name) > 1 else find_player
        if find(name, list(names)) is None:
            names[name] = len(moves)
    return names


def _is_of_the_play(word: str) -> bool:
    """Return whether a word can be part of a move, rather than of a name."""
    try:
        _add_moves([], as_written(word))
    except CribError:
        return word.lower() in SUIT_SPELLINGS
    return True


def write_moves(moves: Sequence[Move], players: Sequence[str]) -> str:
    """Return the moves as text that `read_moves` reads back."""
    words = []
    for move in moves:
        if move.seat is not None:
            words.append(f"{players[move.seat]}:")
        words.append(str(move.what))
        if move.claim is not None:
            words.append(f"claim {move.claim}")
    # A comma before each name stops it from running into the card in front.
    return "".join(f", {w}" if w.endswith(":") else f" {w}" for w in words).lstrip(", ")


def _take_name(piece: str, players: Sequence[str]) -> tuple[str, int]:
    """Return the text that comes before the name at the end of `piece`, and that player's seat."""
    before, comma, tail = piece.rpartition(",")
    words = tail.split()
    for start in range(len(words) - 1):
        if (seat := find_player(" ".join(words[start:]), players)) is not None:
            return f"{before}{comma} {' '.join(words[:start])}", seat
    return f"{before}{comma} {' '.join(words[:-1])}", read_player("".join(words[-1:]), players)


def _add_moves(moves: list[Move], text: str) -> None:
    """Add the moves in text that holds no names. Each claim goes to the card before it."""
    while claim := CLAIM.search(text):
        _add_unclaimed(moves, text[: claim.start()])
        cards = [at for at, move in enumerate(moves) if isinstance(move.what, Card)]
        if not cards or moves[cards[-1]].claim is not None:
            raise Unreadable("A claim in the play comes once, after its card: 5 claim 2.")
        moves[cards[-1]] = moves[cards[-1]]._replace(claim=claimed(claim))
        text = text[claim.end() :]
    _add_unclaimed(moves, text)


def _add_unclaimed(moves: list[Move], text: str) -> None:
    for piece in filter(None, _NOT_CARDS.split(text)):
        if piece.lower() in (GO, RESTART):
            moves.append(Move(RESTART if piece == RESTART else GO))
            continue
        for word in spaced(piece).split():
            if len(word) == 2 and word.isdecimal() and TEN < int(word) <= THIRTY_ONE:
                raise Unreadable(
                    f"{quoted(word)} looks like the count said aloud. Type the card that was "
                    "laid, or put a space between two cards."
                )
        moves.extend(Move(card) for card in read_written(as_written(piece)))
