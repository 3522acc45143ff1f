"""Putting the play right afterwards: a forgotten go, a missed score and a renege."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from crib_counter.cards import Card, Cards, faces
from crib_counter.errors import CribError, Illegal
from crib_counter.game.entries import Entry, Lay
from crib_counter.game.history import History
from crib_counter.game.show import places_in_hand
from crib_counter.game.state import State
from crib_counter.record.grammar import write_entry
from crib_counter.rules import opponent_of
from crib_counter.scoring.play import GO, Move, Play, Renege, could_lay, make_moves

# For each move that was typed, the moves that were really made.
Reading = tuple[tuple[Move, ...], ...]


def true_plays(history: History, hand: Cards) -> Iterator[History]:
    """The game with its gos put right so that the next hand is this one, the least change first."""

    def fits(play: Play, reading: Reading) -> bool:
        laid = play.laid_by(history.state.uncounted[0])
        return len(places_in_hand(laid, hand)) == len(laid)

    return _other_plays(history, fits)


def doubts_over_last_card(history: History) -> Iterator[tuple[int, History]]:
    """Each card before which a forgotten go would make the last card another player's."""
    typed = history.state.deal.play.laid

    def changes_hands(play: Play, reading: Reading) -> bool:
        return all(reading) and play.laid[-1].seat != typed[-1].seat

    for other in _other_plays(history, changes_hands):
        pairs = enumerate(zip(typed, other.state.deal.play.laid, strict=False))
        yield from islice(((at, other) for at, (was, now) in pairs if was.seat != now.seat), 1)


def _other_plays(history: History, wanted: Callable[[Play, Reading], bool]) -> Iterator[History]:
    first = history.deal_began
    entries, start = [step.entry for step in history.since(first)], history.before(first)
    moves = [move for entry in entries if isinstance(entry, Lay) for move in entry.moves]
    counts = [laid.count for laid in history.state.deal.play.laid]
    for play, reading in _readings(start.state.deal.play, moves):
        if [each.count for each in play.laid] == counts and wanted(play, reading):
            with suppress(CribError):
                yield _replayed(start, entries, reading)


def _readings(start: Play, moves: list[Move]) -> list[tuple[Play, Reading]]:
    """Each way to share out these cards with no renege, by putting gos in or leaving them out."""
    ways: list[tuple[int, Play, Reading]] = [(0, start, ())]
    for move in moves:
        best: dict[object, tuple[int, Play, Reading]] = {}
        for changes, play, reading in ways:
            for made in _could_have_been(move, play):
                with suppress(CribError):
                    after, calls = make_moves(play, made)
                    way = changes + abs(len(made) - 1), after, (*reading, made)
                    alike = after.laid, after.turn, after.start, len(after.gos)
                    if not any(isinstance(call, Renege) for call in calls):
                        best[alike] = min(best.get(alike, way), way, key=lambda each: each[0])
        ways = sorted(best.values(), key=lambda way: way[0])
    by_cards = {play.laid: (play, reading) for _, play, reading in reversed(ways)}
    return [by_cards[laid] for laid in dict.fromkeys(play.laid for _, play, _ in ways)]


def _could_have_been(move: Move, play: Play) -> list[tuple[Move, ...]]:
    if not isinstance(move.what, Card):
        return [(move,), ()]
    gos = could_lay(play, move.what).values() if move.seat is None else ()
    return [(*[Move(GO)] * each, move) for each in gos or [0]]


def _replayed(history: History, entries: list[Entry], reading: Reading) -> History:
    made = iter(reading)
    for entry in entries:
        if isinstance(entry, Lay):
            entry = Lay(sum(islice(made, len(entry.moves)), ()))
        if history.state.winner is None and entry != Lay(()):
            history = history.then(entry)
    return history


def what_moves(typed: State, true: State) -> list[str]:
    """The cards that change hands, and the points that go with them."""
    rules = typed.rules
    laid = zip(typed.deal.play.laid, true.deal.play.laid, strict=False)
    cards = [f"the {now.card.face} was {now.player}'s" for was, now in laid if was.seat != now.seat]
    points = [
        f"{rules.side_name(side)} from {was.score} to {now.score}"
        for side, (was, now) in enumerate(zip(typed.pegs, true.pegs, strict=True))
        if was.score != now.score
    ]
    hands = (f"{name} {faces(true.deal.play.laid_by(at))}" for at, name in enumerate(rules.players))
    return [
        f"Then a go was mistaken: {', '.join(cards)}.",
        f"The hands: {'; '.join(hands)}.",
        f"Pegs move: {', '.join(points)}." if points else "No points move.",
    ]


def fix_line(typed: History, true: History) -> str | None:
    """The one `fix` that makes this change, if one does."""
    first = typed.deal_began
    steps = zip(typed.since(first), true.since(first), strict=False)
    changed = [
        (at, now.entry) for at, (was, now) in enumerate(steps, first) if was.entry != now.entry
    ]
    if len(changed) != 1 or len(typed.steps) != len(true.steps):
        return None
    return f"fix {changed[0][0]} {write_entry(changed[0][1], typed.rules.players)}"


def with_claim(history: History, points: int) -> History:
    """The last card as if the claim had been typed with it, and with any gos since."""
    moves: tuple[Move, ...] = ()
    for back, step in enumerate(reversed(history.steps)):
        if not isinstance(step.entry, Lay):
            break
        moves = step.entry.moves + moves
        if cards := [at for at, move in enumerate(moves) if isinstance(move.what, Card)]:
            at = cards[-1]
            claimed = Lay((*moves[:at], moves[at]._replace(claim=points), *moves[at + 1 :]))
            return history.before(len(history.steps) - back).then(claimed)
    raise Illegal(
        f"claim {points} is about the card just laid, and the last line laid none. "
        f"For a hand, type hand {points}."
    )


def applying(renege: Renege, history: History, undone: Iterator[History]) -> str:
    """How to go back to the false go and pay for it. `undone` is the game after each `undo`."""
    players, go, times = history.rules.players, renege.go, 1
    while go in (before := next(undone)).state.deal.play.gos:
        history, times = before, times + 1
    lines = ["undo" if times == 1 else f"undo {times}"]
    again = go.after - len(before.state.deal.play.laid)
    steps = history.since(history.deal_began)
    entry = next(step.entry for step in steps if go in step.state.deal.play.gos)
    moves = entry.moves if isinstance(entry, Lay) else ()
    cards = [at for at, move in enumerate(moves) if isinstance(move.what, Card)]
    if 0 < again <= len(cards):
        lines.append(write_entry(Lay(moves[: cards[again - 1] + 1]), players))
    lines.append(f"{players[opponent_of(go.seat, len(players))]} +{renege.penalty}")
    return f"To apply it, type: {', then '.join(lines)}. Play on from {go.count}."
