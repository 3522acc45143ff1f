"""What the prompt says is due, and how it will read the line being typed."""

from crib_counter.cards import faces
from crib_counter.errors import CribError
from crib_counter.game.apply import Step, apply
from crib_counter.game.entries import Lay, Show
from crib_counter.game.events import Counted
from crib_counter.game.expected import expected
from crib_counter.game.results import is_finished
from crib_counter.game.showing import sample_hand
from crib_counter.game.state import State
from crib_counter.language.commands import split_command
from crib_counter.notation.names import folded
from crib_counter.record.textfile import split_comment
from crib_counter.render.hand import hand_cards
from crib_counter.render.lines import DOT, Line, clipped, line, text_of
from crib_counter.render.narration import step_lines
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.scoring.play import Go, Laid
from crib_counter.table.dialogue import Table


def prompt_for(table: Table) -> Line:
    if table.question:
        asked = "nobs? (y/n)" if table.question.about == "nobs" else "claim?"
        return line(("stress", asked), " ")
    state = table.state
    due, play = expected(state), state.deal.play
    name = clipped(state.rules.players[due.seat], 12)
    if due.what == "card" and play.count > ANY_CARD_FITS:
        return line(("stress", f"{name.upper()}'S card"), ("strong", f" at {play.count}, or go> "))
    still_pegging = not (play.over or state.deal.counts)
    texts = {
        "cut": f"Points, cut, or {name}'s lead",
        "card": f"{name}, at {play.count}" if play.count else f"{name} leads",
        "points": "Points",
        "starter": "The cut",
        "hand": f"{'Points, or ' * still_pegging}{name}'s hand",
        "crib": f"{name}'s crib",
        "rematch": "Game over",
    }
    return line(f"{texts[due.what]}> ", style="strong")


def preview(table: Table, typed: str) -> Line:
    """A hint while the line is empty; then its reading, or why it would be refused."""
    try:
        text = split_comment(typed)[0]
        command, _ = split_command(text)
        if command and not command.is_entry:
            return line(f"{command.example}: {command.meaning}", style="quiet")
        if table.question:
            return line(table.question.subject)
        entry = table.read(text) if text else None
        if entry is None:
            return line(_hint(table.state), style="quiet")
        step = apply(table.state, entry)
    except CribError as error:
        return line(str(error), style="quiet")
    if isinstance(entry, Show) and entry.crib and table.state.known_uncounted:
        crib = table.state.whose(table.state.deal.dealer, crib=True)
        return line(f"{crib}: {faces(entry.cards) or entry.claim}, after the hands")
    if table.state.rules.claims_count and isinstance(entry, Lay | Show):
        return line(DOT.join(_without_points(step)))
    told = [each for each in step_lines(step) if not text_of(each).startswith(" ")]
    return tuple(span for each in told for span in (("quiet", DOT), *each))[1:]


def _without_points(step: Step) -> list[str]:
    state, said = step.state, []
    for event in step.events:
        if isinstance(event, Laid):
            said.append(f"{event.player}: {event.card.face}")
        elif isinstance(event, Go):
            said.append(f"{state.rules.players[event.seat]}: go")
        elif isinstance(event, Counted):
            seat, crib, _, score = event.counted
            said.append(state.whose(seat, crib) + (f": {hand_cards(score)}" if score else ""))
    return said


def _hint(state: State) -> str:
    due, players = expected(state), state.rules.players
    points = f"{_short_name(due.seat, players)}2"
    known = state.deal.known_hand(due.seat)
    shown = [f"its cards: {sample_hand(state, due.what == 'crib')}", f"or: {due.what} 8"]
    hints = {
        "cut": [points, "cut 5h", "4d", "help"],
        "card": ["a card: 4d, k", "go", "undo", "help"],
        "points": [points, "n for the next deal", "undo"],
        "starter": ["type the starter: 5h"],
        "hand": [f"Enter counts {faces(known)}"] if known else shown,
        "crib": shown,
        "rematch": ["rematch" if is_finished(state) else "rematch plays on", "undo", "quit"],
    }
    return DOT.join(hints[due.what])


def _short_name(seat: int, players: tuple[str, ...]) -> str:
    """The fewest keys that name this player."""
    name, others = folded(players[seat]), [folded(p) for at, p in enumerate(players) if at != seat]
    starts = (name[:length] for length in range(1, len(name)))
    return next((s for s in starts if not any(o.startswith(s) for o in others)), f"{name} ")
