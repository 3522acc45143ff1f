"""The bottom of the screen: what is due, the keys that apply, and how a line will be read."""

from crib_counter.cards import faces
from crib_counter.display.hand import hand_cards
from crib_counter.display.lines import BLANK, DOT, Line, clipped, line, text_of, width_of
from crib_counter.errors import CribError
from crib_counter.files import split_comment
from crib_counter.game.apply import apply
from crib_counter.game.due import cards_in_view, place_in_play, size_of, what_is_due
from crib_counter.game.entries import Entry, Lay, Show
from crib_counter.game.refusals import DealUnderWay, NotTheCardsLaid, sample_hand
from crib_counter.game.state import whose
from crib_counter.record.grammar import write_entry
from crib_counter.replay.narration import step_lines
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.table.commands import Command, split_command
from crib_counter.table.dialogue import explained, offers_keys, request_in
from crib_counter.table.held_keys import key_name
from crib_counter.table.mends import message_for
from crib_counter.table.next_steps import prompt_text, what_happens_next
from crib_counter.table.position import Held
from crib_counter.table.questions import NOBS_QUESTION
from crib_counter.table.table import Table
from crib_counter.text import in_words

_IN_SIGHT = 12  # keys after a selected stray key, so that a narrow prompt still shows it
Hint = tuple[str, str]  # a key or something to type, and what it does


def guide_for(table: Table) -> Line:
    """Return the line above the prompt: what a question is about, or what happens next."""
    state, due = table.state, what_is_due(table.state, table.by_keys)
    if table.held.stray is not None:
        return _held_guide(table)
    if table.question:
        return line(table.question.subject, style="strong")
    if table.keyed.selected is not None or due.what == "card":
        return BLANK  # the prompt says it all
    if offers_keys(table):
        dealer, pone = state.rules.players[state.deal.dealer], state.rules.players[due.seat].lower()
        how = f'Press Enter to key in each card, or type points, such as "{pone} 2".'
        return line(f"{dealer} deals. {how}")
    if table.by_keys and due.what in ("hand", "crib"):
        return _count_guide(table)
    return line(what_happens_next(table))


def _held_guide(table: Table) -> Line:
    stray = table.held.keys_from_stray
    if stray == "1":
        return line("Press 0 to make that a 10. For an ace, press Backspace and then a.")
    if table.state.winner is not None:
        return line(what_happens_next(table))
    return line(f"Keys are held from the {key_name(stray[0])} on, and no peg moves.", style="alert")


def _count_guide(table: Table) -> Line:
    """Return the count that is ready to peg, or else ask for its cards."""
    state, count = table.state, table.count_in_view
    if not (count and count.score):
        size = in_words(size_of(what_is_due(state, every_card=True), state))
        return line(f"Key the {size} cards of {whose(state, *state.next_count)}, and press Enter.")
    total = "" if state.rules.claims_count else f" = {count.score.total}"
    name = whose(state, count.seat, count.crib)
    nobs = f". {NOBS_QUESTION}" if table.asks_nobs else ""
    return line(("strong", f"{name}: {hand_cards(count.score)}{total}"), nobs)


def prompt_for(table: Table) -> Line:
    """Return the prompt, followed by any keys that are held."""
    state, keyed, question = table.state, table.keyed, table.question
    if table.held.stray is not None:
        return _stray_prompt(table.held)
    held = ("alert", f"[held: {' '.join(table.held.keys.upper())}] " if table.held.keys else "")
    if question:
        asked = question.prompt + ("?" if question.takes_a_number else "? (y/n)")
        return line(("stress", asked), " ", held, keyed.digits)
    if keyed.selected is not None:
        return line(("stress", _selection_prompt(table, keyed.selected)), " ", held)
    text, cards = prompt_text(table), f"{faces(keyed.cards)} ".lstrip()
    claiming = table.by_keys and state.rules.claims_count and state.deal.phase == "show"
    if claiming and table.ready_to_peg:
        text, cards = f"{whose(state, *state.next_count)}, points claimed>", ""
    nobs = (("stress", "nobs? (y/n)"), " ") if table.by_keys and table.asks_nobs else ()
    return line(("strong", f"{text} "), cards, *nobs, held, keyed.digits)


def _stray_prompt(held: Held) -> Line:
    """Return the held keys just as they were typed, with the stray one marked."""
    waiting, stray, later = (
        held.keys[: held.stray],
        held.keys_from_stray[0],
        held.keys_from_stray[1:],
    )
    if held.stray_selected:
        keys = line(
            ("alert", "Held: "), waiting, ("stress", f">{stray}<"), clipped(later, _IN_SIGHT)
        )
        return line(*keys, "  ", ("stress", "Change it to?"), " ")
    return line(("alert", "Held: "), waiting, ("stress", stray), later)


def _selection_prompt(table: Table, selected: int) -> str:
    state = table.state
    card, row = cards_in_view(state, table.keyed.cards)[selected]
    place = place_in_play(state.deal, selected)
    if isinstance(row, str):
        owner = {"starter": "the starter", "crib": "the crib's"}[row]
    elif place in table.standing.doubtful_places:
        owner = "the"
    else:
        owner = f"{state.rules.players[row]}'s"
    name = f"{owner} {card.face}"
    return f"Which card goes before {name}?" if table.keyed.inserting else f"Change {name} to?"


def hints_for(table: Table, in_line: bool = False) -> list[Hint]:
    """Return the keys, or the lines, that apply now, the most useful first."""
    if table.by_keys and in_line:
        return [("Enter", "do it"), ("Esc", "close it"), ("help", "commands"), ("Up", "last line")]
    if table.held.stray_selected:
        return [("a 2-9 t j q k", "replace it"), ("x", "remove it"), ("Esc", "let go")]
    if table.held.stray is not None:
        return [("Left", "mend that key"), ("Bksp", "take one back"), ("Esc", "drop them all")]
    drop = [("Esc", "drop held keys")] if table.held.keys else []
    if table.question:
        return [*_question_hints(table), *drop]
    if table.keyed.selected is not None:
        cards = [("a-k", "replace"), ("x", "remove"), ("i", "insert"), ("o", "other's")]
        return [*cards, ("f", "flush"), ("d", "dealer"), ("Esc", "let go")]
    if table.by_keys:
        fix = [("Left", "fix")] if cards_in_view(table.state) else []
        ways_out = drop or [("/", "type"), ("Ctrl-D", "quit"), ("Esc", "leave key mode")]
        return [*_key_hints(table), ("Bksp", "undo"), *fix, *ways_out]
    return [*_line_hints(table), ("help", "for commands"), ("Ctrl-D", "quit")]


def _question_hints(table: Table) -> list[Hint]:
    question, back = table.question, ("Bksp" if table.by_keys else "undo", "to go back")
    assert question
    if question.takes_a_number:
        return [("0-9", "the points"), ("Enter", "peg them"), back]
    if question.kind == "hand" and table.by_keys:
        return [("y", "yes"), ("n", "no"), ("f", "yes, a flush"), ("Left", "fix a card"), back]
    return [("y", "yes"), ("n", "no"), back]


def _key_hints(table: Table) -> list[Hint]:
    state, count = table.standing.state, table.count_in_view
    due, cards = what_is_due(state, every_card=True).what, ("a 2-9 t j q k", "cards")
    if due == "card":
        go = [("g", "go")] if state.deal.play.count > ANY_CARD_FITS else []
        return [("Enter", "count") if count else cards, *go, ("Tab", "skip")]
    if count:
        flush = [("f", "flush")] if count.score and count.score.flushes_possible else []
        if state.rules.claims_count:
            return [("0-9", "the claim"), ("Enter", "peg it"), *flush]
        peg = ("y or n", "peg it") if table.asks_nobs else ("Enter", f"peg {count.points}")
        return [peg, *flush]
    if due == "rematch":
        return [("rematch", "to play again")]
    return [cards, ("Tab", "points")] if due in ("hand", "crib") else [cards]


def _line_hints(table: Table) -> list[Hint]:
    state, due = table.state, what_is_due(table.state)
    points = (f"{state.rules.players[due.seat].lower()} 2", "for points")
    match due.what:
        case "cut" if offers_keys(table):
            return [("Enter", "to key each card"), points]
        case "cut":
            return [("cut 5h", "for the starter"), points]
        case "card":
            return [("4d", "for a card"), ("undo", "to go back")]
        case "points":
            return [points, ("n", "for the next deal")]
        case "starter":
            return [("5h", "for the starter")]
        case "hand" if state.deal.known_hand(due.seat) and not table.hand_is_in_doubt:
            return [("Enter", f"counts {faces(state.deal.known_hand(due.seat))}")]
        case "hand" | "crib":
            sample = sample_hand(size_of(due, state), due.what == "crib")
            return [(sample, "for its cards"), (f"{due.what} 8", "for points")]
    return [("rematch", "to play again")]


def hint_lines(hints: list[Hint], width: int) -> list[Line]:
    """Return the hints in rows, with their keys in bold and none broken in two."""
    rows: list[Line] = []
    for key, meaning in hints:
        hint = line(("strong", key), f" {meaning}")
        if rows and width_of(text_of(rows[-1]) + DOT + text_of(hint)) <= width:
            rows[-1] += (("quiet", DOT), *hint)
        else:
            rows.append(hint)
    return rows


def preview(table: Table, typed: str) -> Line:
    """Return how a line will be read, or why it would be refused; or nothing, to show the hints."""
    try:
        text = split_comment(typed)[0]
        command, rest = split_command(text, table.history)
        if command and _is_only_described(command, rest, table):
            return line(f"{command.example}: {command.meaning}")
        request = request_in(table, text) if text and _takes_a_line(table) else None
        if request is None:
            return BLANK
        if not isinstance(request.entry, Entry) or request.replaces:
            return line("This is for the last card or count.")
        return _entry_preview(table, request.entry)
    except NotTheCardsLaid:
        return line("Enter checks these cards against the play.")
    except DealUnderWay:
        return line("Enter swaps this deal over, and scores it again.")
    except CribError as error:
        return line(message_for(explained(error, typed.strip(), table)), style="quiet")


def _is_only_described(command: Command, rest: str, table: Table) -> bool:
    """Return whether a command's help is its preview, as it has no entry to be tried out."""
    return bool(command.run) or not (rest or table.question or command.takes == "cards")


def _takes_a_line(table: Table) -> bool:
    """Return whether a line would be entered now, and not be an answer or a correction."""
    question = table.question
    return table.keyed.selected is None and (not question or question.kind in ("slip", "hand"))


def _entry_preview(table: Table, entry: Entry) -> Line:
    """Return what an entry would score, or just the entry where its points mustn't show yet."""
    state = table.state
    step = apply(state, entry)
    if isinstance(entry, Show) and entry.crib and state.known_uncounted:
        crib = whose(state, state.deal.dealer, crib=True)
        return line(f"{crib}: {faces(entry.cards) or entry.claim}, after the hands")
    awaits_a_claim = state.rules.claims_count and isinstance(entry, Lay | Show)
    if awaits_a_claim or table.standing.readings:
        return line(write_entry(entry, state.rules.players))
    return tuple(span for each in step_lines(step) for span in (("quiet", DOT), *each))[1:]
