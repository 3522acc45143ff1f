"""What the prompt says is due, and how it will read the line being typed."""

from contextlib import suppress

from crib_counter.cards import faces
from crib_counter.display.hand import hand_cards
from crib_counter.display.lines import DOT, Line, clipped, line, text_of
from crib_counter.errors import CribError
from crib_counter.files import split_comment
from crib_counter.game.apply import Step, apply
from crib_counter.game.due import size_of, what_is_due
from crib_counter.game.entries import Lay, Points, Show
from crib_counter.game.events import Counted
from crib_counter.game.refusals import NotTheCardsLaid, sample_hand
from crib_counter.game.results import is_finished
from crib_counter.game.state import Count, State, whose
from crib_counter.notation.names import folded
from crib_counter.record.grammar import read_entry
from crib_counter.replay.narration import step_lines
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.scoring.play import Go, Laid
from crib_counter.table.commands import split_command
from crib_counter.table.dialogue import offers_keys
from crib_counter.table.doubts import counted_by
from crib_counter.table.keys import laid_from, ready_to_peg
from crib_counter.table.questions import Call
from crib_counter.table.reader import read
from crib_counter.table.scoreboard import next_text
from crib_counter.table.table import Table
from crib_counter.table.unclear import explained


def guide_for(table: Table) -> Line:
    """Above the prompt: what a question is about, or else what happens next with the real cards."""
    if table.question:
        return line(table.question.subject, style="strong")
    state, due = table.state, what_is_due(table.state, table.by_keys)
    if table.by_keys and due.what != "card" and (count := _shown(table)) and count.score:
        total = "" if state.rules.claims_count else f" = {count.score.total}"
        name = whose(state, count.seat, count.crib)
        return line(f"{name}: {hand_cards(count.score)}{total}", style="strong")
    return line(next_text(state, due))


def prompt_for(table: Table) -> Line:
    state, keyed = table.state, table.position.keyed
    if table.question:
        return line(
            ("stress", table.question.prompt),
            " ",
            keyed.digits if table.question.kind == "claim" else "",
        )
    due, play = what_is_due(state, table.by_keys), state.deal.play
    name = clipped(state.rules.players[due.seat], 12)
    if due.what == "card" and play.count > ANY_CARD_FITS and not table.by_keys:
        return line(("stress", f"{name.upper()}'S card"), ("strong", f" at {play.count}, or go> "))
    texts = {
        "cut": "The cut" if table.by_keys else f"Points, cut, or {name}'s lead",
        "card": f"{name}, at {play.count}" if play.count else f"{name} leads",
        "points": "Points",
        "starter": "The cut",
        "hand": f"{name}'s hand" if state.deal.phase == "show" else f"Points, or {name}'s hand",
        "crib": f"{name}'s crib",
        "rematch": "Game over",
    }
    if table.by_keys and due.what != "card" and ready_to_peg(table):
        texts[due.what] += ", claim" if state.rules.claims_count else ""
        return line(("strong", f"{texts[due.what]}> "), keyed.digits)
    cards = (*laid_from(due, state), *keyed.cards) if table.by_keys else ()
    so_far = faces(cards if len(cards) <= size_of(due, state) else keyed.cards)
    return line(("strong", f"{texts[due.what]}> "), f"{so_far} ".lstrip(), keyed.digits)


def hints_for(table: Table) -> list[str]:
    """Under an empty prompt: the keys, or the lines, that apply now."""
    question = table.question
    if table.by_keys:
        return [*_keys_now(table), "Bksp back", "/ a line", "Esc lines"]
    if question:
        return ["the points, then Enter" if question.kind == "claim" else "y or n", "undo"]
    return _lines_now(table)


def preview(table: Table, typed: str) -> Line:
    """The line's reading, or why it would be refused."""
    state = table.state
    try:
        text = split_comment(typed)[0]
        command, rest = split_command(text, table.history, table.at_terminal)
        if command and (command.run or not (rest or table.question or command.takes == "cards")):
            return line(f"{command.example}: {command.meaning}", style="quiet")
        request = read(text, table.history, table.at_terminal) if text else None
        if request is None or (table.question and table.question.kind != "slip"):
            return line(DOT.join(hints_for(table)), style="quiet")
        if isinstance(entry := request.entry, Call) or request.replaces:
            return line("For the last card or count.", style="quiet")
        step = apply(state, entry)
    except NotTheCardsLaid:
        return line("Not the cards laid: Enter looks for a missed go.", style="quiet")
    except CribError as error:
        if table.question and table.question.kind != "slip":
            return line(DOT.join(hints_for(table)), style="quiet")
        return line(explained(error, typed.strip(), table).told_at("table"), style="quiet")
    if isinstance(entry, Show) and entry.crib and state.known_uncounted:
        crib = whose(state, state.deal.dealer, crib=True)
        return line(f"{crib}: {faces(entry.cards) or entry.claim}, after the hands")
    if state.rules.claims_count and isinstance(entry, Lay | Show):
        return line(DOT.join(_without_points(step)))
    told = [each for each in step_lines(step) if not text_of(each).startswith(" ")]
    return tuple(span for each in told for span in (("quiet", DOT), *each))[1:]


def _shown(table: Table) -> Count | None:
    """The count that Enter would peg, where it would be taken."""
    with suppress(CribError):
        return counted_by(show, table.state) if (show := ready_to_peg(table)) else None
    return None


def _keys_now(table: Table) -> list[str]:
    state, question = table.state, table.question
    if question:
        return ["digits, then Enter"] if question.kind == "claim" else ["y yes", "n no"]
    if state.winner is not None:
        return ["rematch", "/quit"]
    in_play = what_is_due(state, every_card=True).what == "card"
    keys = ["a 2-9 t j q k"]
    if in_play and state.deal.play.count > ANY_CARD_FITS:
        keys.append("g go")
    if not (count := _shown(table)) or not count.score:
        return ["Enter"] if ready_to_peg(table) else keys
    if in_play:
        return [*keys, f"Enter: all go, and peg {whose(state, count.seat)}"]
    enter = "claim, then Enter" if state.rules.claims_count else f"Enter pegs {count.score.total}"
    return [enter, "f flush"] if count.score.flushes_possible else [enter]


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


def _lines_now(table: Table) -> list[str]:
    state = table.state
    due = what_is_due(state)
    points = _shortest_points(due.seat, state)
    known = state.deal.known_hand(due.seat)
    shown = [
        f"its cards: {sample_hand(size_of(due, state), due.what == 'crib')}",
        f"or: {due.what} 8",
    ]
    hints = {
        "cut": [points, "cut 5h", "help"],
        "card": ["a card: 4d, k", "go", "undo", "keys", "help"],
        "points": [points, "n for the next deal", "undo"],
        "starter": ["type the starter: 5h"],
        "hand": [f"Enter counts {faces(known)}"] if known else shown,
        "crib": shown,
        "rematch": ["rematch" if is_finished(state) else "rematch plays on", "undo", "quit"],
    }
    offer = ["Enter: one key a card"] if offers_keys(table) else []
    return [*offer, *hints[due.what]]


def _shortest_points(seat: int, state: State) -> str:
    """The fewest keys that peg 2 for this player, found by reading them as the table would."""
    name = folded(state.rules.players[seat])
    for length in range(1, len(name) + 1):
        with suppress(CribError):
            if read_entry(f"{name[:length]}2", state) == Points(seat, 2):
                return f"{name[:length]}2"
    return f"{state.rules.players[seat]} 2"
