"""The entries, numbered for `fix` and `drop`."""

from itertools import takewhile

from crib_counter.display.lines import Line, line, padded
from crib_counter.display.standing import scores_text
from crib_counter.game.apply import Step
from crib_counter.game.entries import WORKED_OUT, Cut, Rematch
from crib_counter.game.history import History
from crib_counter.game.state import whose
from crib_counter.record.grammar import write_entry, write_points
from crib_counter.scoring.play import Laid

_WIDEST = 60


def log_lines(history: History, every_game: bool, width: int) -> list[Line]:
    """A heading for each deal, and the scores wherever a peg moved."""
    first, before = 1, history.start
    if not every_game:
        this_game = takewhile(
            lambda s: s.state.number == history.state.number, reversed(history.steps)
        )
        first = len(history.steps) - sum(1 for _ in this_game) + 1
    steps = history.since(first)
    if not steps:
        return [line("There are no entries yet.")]
    lines = [] if first == 1 else [line("For the games before this one: log all", style="quiet")]
    room, heading = min(width, _WIDEST), None
    for number, step in enumerate(steps, first):
        # A crib belongs to the deal that it ends, and a cut or a rematch to the one that it begins.
        state = step.state if isinstance(step.entry, Cut | Rematch) else before
        if heading != (heading := (state.number, state.deal.number)):
            game = f"Game {state.number}, deal" if state.in_match else "Deal"
            crib = whose(state, state.deal.dealer, crib=True)
            lines.append(line(f"{game} {state.deal.number}: {crib}", style="strong"))
        scores = "-".join(str(pegs.score) for pegs in step.state.pegs)
        if step.state.pegs == before.pegs or isinstance(step.entry, Rematch):
            lines.append(line(("quiet", f"{number:3}  "), logged(step)))
        else:
            text = padded(f"{logged(step)}  ", room - len(scores) - 5)
            lines.append(line(("quiet", f"{number:3}  "), text, ("strong", scores)))
        before = step.state
    return [*lines, line(f"Now {scores_text(before.rules, before.pegs)}.", style="strong")]


def logged(step: Step) -> str:
    """An entry as it could be typed again, and whose cards and points it came to."""
    players = step.state.rules.players
    text = write_entry(step.entry, players)
    laid = [event for event in step.events if isinstance(event, Laid)]
    asides = [f"{laid[0].player}, {laid[0].count}"] if len(laid) == 1 else []
    if step.points and isinstance(step.entry, WORKED_OUT):
        asides.append(write_points(step.points, players))
    return f"{text}  ({'; '.join(asides)})" if asides else text


def rewrite_lines(old: History, new: History, number: int) -> list[Line]:
    """The entry that was changed, and every later one whose points changed with it."""
    players, (was, *later), now = old.rules.players, old.since(number), new.since(number)
    if dropped := len(now) == len(later):
        lines = [line(f"Dropped entry {number}: {logged(was)}")]
    else:
        lines = [line(f"Entry {number} was {logged(was)}, and is now {logged(now.pop(0))}")]
    for at, (before, after) in enumerate(zip(later, now, strict=True), number + (not dropped)):
        if before.events is not after.events and before.points != after.points:
            pegs, pegged = write_points(after.points, players), write_points(before.points, players)
            lines.append(line(f"Entry {at} now pegs {pegs}, not {pegged}.", style="alert"))
    return lines
