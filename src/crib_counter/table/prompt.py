"""What the prompt says is due, and how it will read the line being typed."""

from contextlib import suppress

from crib_counter.cards import faces
from crib_counter.errors import CribError
from crib_counter.game.apply import Step, apply
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Lay, Points, Show
from crib_counter.game.events import Counted
from crib_counter.game.results import is_finished
from crib_counter.game.state import State
from crib_counter.notation.names import folded
from crib_counter.record.grammar import read_entry
from crib_counter.record.textfile import split_comment
from crib_counter.render.hand import hand_cards
from crib_counter.render.lines import DOT, Line, clipped, line, text_of
from crib_counter.render.narration import step_lines
from crib_counter.rules import ANY_CARD_FITS, CRIB_SIZE
from crib_counter.scoring.play import Go, Laid
from crib_counter.table.commands import split_command
from crib_counter.table.dialogue import read
from crib_counter.table.table import Table
from crib_counter.wording.game import sample_hand, whose
from crib_counter.wording.refusals import worded


def prompt_for(table: Table) -> Line:
    if table.question:
        return line(("stress", table.question.prompt), " ")
    state = table.state
    due, play = what_is_due(state), state.deal.play
    name = clipped(state.rules.players[due.seat], 12)
    if due.what == "card" and play.count > ANY_CARD_FITS:
        return line(("stress", f"{name.upper()}'S card"), ("strong", f" at {play.count}, or go> "))
    texts = {
        "cut": f"Points, cut, or {name}'s lead",
        "card": f"{name}, at {play.count}" if play.count else f"{name} leads",
        "points": "Points",
        "starter": "The cut",
        "hand": f"{name}'s hand" if state.deal.phase == "show" else f"Points, or {name}'s hand",
        "crib": f"{name}'s crib",
        "rematch": "Game over",
    }
    return line(f"{texts[due.what]}> ", style="strong")


def preview(table: Table, typed: str) -> Line:
    """A hint while the line is empty; then its reading, or why it would be refused."""
    try:
        text = split_comment(typed)[0]
        command, _ = split_command(text, table.state)
        if command and command.run:
            return line(f"{command.example}: {command.meaning}", style="quiet")
        if table.question:
            return line(table.question.subject)
        entry = read(table, text) if text else None
        if entry is None:
            return line(_hint(table.state), style="quiet")
        step = apply(table.state, entry)
    except CribError as error:
        return line(worded(error, "table"), style="quiet")
    if isinstance(entry, Show) and entry.crib and table.state.known_uncounted:
        crib = whose(table.state, table.state.deal.dealer, crib=True)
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
            said.append(whose(state, seat, crib) + (f": {hand_cards(score)}" if score else ""))
    return said


def _hint(state: State) -> str:
    due = what_is_due(state)
    points = _shortest_points(due.seat, state)
    size = CRIB_SIZE if due.what == "crib" else state.rules.variant.kept
    known = state.deal.known_hand(due.seat)
    shown = [f"its cards: {sample_hand(size, due.what == 'crib')}", f"or: {due.what} 8"]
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


def _shortest_points(seat: int, state: State) -> str:
    """The fewest keys that peg 2 for this player, found by reading them as the table would."""
    name = folded(state.rules.players[seat])
    for length in range(1, len(name) + 1):
        with suppress(CribError):
            if read_entry(f"{name[:length]}2", state) == Points(seat, 2):
                return f"{name[:length]}2"
    return f"{state.rules.players[seat]} 2"
