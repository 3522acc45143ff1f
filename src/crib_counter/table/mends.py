"""The lines that would put a slip right. They are offered, never typed for the table."""

from collections.abc import Iterator
from itertools import takewhile

from crib_counter.cards import Card
from crib_counter.errors import CribError
from crib_counter.game.apply import Step
from crib_counter.game.entries import Entry, Lay
from crib_counter.game.events import NewDeal
from crib_counter.game.history import History
from crib_counter.record.grammar import write_entry
from crib_counter.rules import opponent_of
from crib_counter.scoring.play import GO, Move, Renege
from crib_counter.text import counted


def forgotten_go(history: History, hand: Entry) -> str | None:
    """The `fix` that puts in a go, and after which this hand is the one that was laid."""
    players = history.rules.players
    for number, entry in _deal_entries(history):
        if not isinstance(entry, Lay):
            continue
        for at in range(len(entry.moves)):
            for gos in range(1, len(players) + 1):
                mended = Lay((*entry.moves[:at], *[Move(GO)] * gos, *entry.moves[at:]))
                try:
                    steps = history.rewritten(number, mended).then(hand).since(number)
                except CribError:
                    continue
                if not any(isinstance(event, Renege) for step in steps for event in step.events):
                    return f"fix {number} {write_entry(mended, players)}"
    return None


def applying(renege: Renege, history: History) -> str:
    """How to go back to the false go and pay for it."""
    players, go = history.rules.players, renege.go
    number, entry = next(
        (number, entry)
        for number, entry in _deal_entries(history)
        if go in history.steps.first(number).last.state.deal.play.gos
    )
    times = len(history.steps) - number + 1
    lines = ["undo" if times == 1 else f"undo ({counted(times, 'time')})"]
    again = go.after - len(history.before(number).state.deal.play.laid)
    if again and isinstance(entry, Lay):
        cards = [at for at, move in enumerate(entry.moves) if isinstance(move.what, Card)]
        lines.append(write_entry(Lay(entry.moves[: cards[again - 1] + 1]), players))
    lines.append(f"{players[opponent_of(go.seat, len(players))]} +{renege.penalty}")
    return f"To apply it, type: {', then '.join(lines)}. Play on from {go.count}."


def _deal_entries(history: History) -> Iterator[tuple[int, Entry]]:
    """This deal's entries, each with its number."""

    def within(step: Step) -> bool:
        return not any(isinstance(event, NewDeal) for event in step.events)

    entries = [step.entry for step in takewhile(within, reversed(history.steps))][::-1]
    return enumerate(entries, len(history.steps) - len(entries) + 1)
