"""A game's entries as they could be typed again, and what a change to them has moved."""

from dataclasses import replace
from itertools import takewhile

from crib_counter.display.lines import Line, line, padded
from crib_counter.display.standing import peg_moves, result_lines, scores_text
from crib_counter.game.apply import Step
from crib_counter.game.entries import WORKED_OUT, Cut, Lay, Rematch
from crib_counter.game.history import History
from crib_counter.game.state import State, whose
from crib_counter.record.grammar import write_entry, write_points
from crib_counter.scoring.play import Laid
from crib_counter.text import listed, sentence

_WIDEST_LOG = 60


def logged(step: Step) -> str:
    """Return an entry as it could be typed again, with whose card it was and what it pegged."""
    players = step.state.rules.players
    entry = replace(step.entry, guess=False) if isinstance(step.entry, Lay) else step.entry
    text = write_entry(entry, players)
    laid = [event for event in step.events if isinstance(event, Laid)]
    asides = [f"{laid[0].player}, {laid[0].count}"] if len(laid) == 1 else []
    if step.points and isinstance(step.entry, WORKED_OUT):
        asides.append(write_points(step.points, players))
    return f"{text}  ({'; '.join(asides)})" if asides else text


def log_lines(history: History, every_game: bool, width: int) -> list[Line]:
    """Return the numbered entries, with a heading for each deal and the scores as they change."""
    game, before = history.state.number, history.start
    listed = takewhile(
        lambda step: every_game or step.state.number == game, reversed(history.steps)
    )
    first = len(history.steps) - sum(1 for _ in listed) + 1
    if not history.steps:
        return [line("There are no entries yet.")]
    lines = [] if first == 1 else [line("For the games before this one: log all", style="quiet")]
    room, last_deal = min(width, _WIDEST_LOG), None
    for number, step in enumerate(history.since(first), first):
        # A crib belongs to the deal that it ends, and a cut or a rematch to the one that it begins.
        state = step.state if isinstance(step.entry, Cut | Rematch) else before
        if last_deal != (state.number, state.deal.number):
            last_deal = state.number, state.deal.number
            heading = f"Game {state.number}, deal" if state.in_match else "Deal"
            crib = whose(state, state.deal.dealer, crib=True)
            lines.append(line(f"{heading} {state.deal.number}: {crib}", style="strong"))
        text, scores = logged(step), ""
        if step.state.pegs != before.pegs and not isinstance(step.entry, Rematch):
            scores = "-".join(map(str, step.state.scores))
            text = padded(f"{text}  ", room - len(scores) - 5)
        lines.append(line(("quiet", f"{number:3}  "), text, ("strong", scores)))
        before = step.state
    return [*lines, line(f"Now {scores_text(before.rules, before.pegs)}.", style="strong")]


def changed_hands(was: State, now: State) -> str:
    """Return a sentence on the cards that have passed to another player, if any have."""
    pairs = zip(was.deal.play.laid, now.deal.play.laid, strict=False)
    moved = [
        f"the {new.card.face} was {new.player}'s" for old, new in pairs if old.seat != new.seat
    ]
    return sentence(listed([*moved[:2], "so on"] if moved[3:] else moved)) if moved else ""


def pegs_moved(was: State, now: State, done: str) -> list[Line]:
    moves = peg_moves(was.rules, was.pegs, now.pegs)
    said = line(f"{done} ", ("strong", f"Pegs move: {moves}." if moves else "No pegs move."))
    return [said, *(result_lines(now) if now.winner is not None else [])]
