"""The bottom of the screen: what is due, the keys that apply, and how a line will be read."""

from crib_counter.cards import faces
from crib_counter.display.hand import hand_cards
from crib_counter.display.lines import BLANK, DOT, Line, line, text_of, width_of
from crib_counter.errors import CribError
from crib_counter.files import split_comment
from crib_counter.game.apply import apply
from crib_counter.game.due import cards_in_view, size_of, what_is_due
from crib_counter.game.entries import Entry, Lay, Show
from crib_counter.game.refusals import DealUnderWay, NotTheCardsLaid, sample_hand
from crib_counter.game.state import whose
from crib_counter.record.grammar import write_entry
from crib_counter.replay.narration import step_lines
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.table.commands import split_command
from crib_counter.table.dialogue import explained, offers_keys, request_in
from crib_counter.table.keys import ENTER, TAB
from crib_counter.table.next_steps import prompt_text, what_happens_next
from crib_counter.table.questions import NOBS_QUESTION
from crib_counter.table.table import Table, whose_card
from crib_counter.text import in_words

Hint = tuple[str, str]  # a key or something to type, and what it does


def guide_for(table: Table) -> Line:
    """Return the line above the prompt: what a question is about, or what happens next."""
    state, due = table.state, what_is_due(table.state, table.by_keys)
    if table.question:
        return line(table.question.subject, style="strong")
    if table.doubt and table.by_keys and due.what == "card" and table.keyed.selected is None:
        asked = whose_card(table.doubt).prompt
        return line(
            f"A card is in doubt: was it {asked}? Press y or n, or just key on.", style="quiet"
        )
    if table.keyed.selected is not None or due.what == "card":
        return BLANK  # the prompt says it all
    if offers_keys(table):
        dealer, pone = state.rules.players[state.deal.dealer], state.rules.players[due.seat].lower()
        how = f'Press Enter to key in each card, or type points, such as "{pone} 2".'
        return line(f"{dealer} deals. {how}")
    if table.by_keys and (count := table.count_in_view) and count.score:
        total = "" if state.rules.claims_count else f" = {count.score.total}"
        name = whose(state, count.seat, count.crib)
        nobs = f". {NOBS_QUESTION}" if table.asks_nobs else ""
        return line(("strong", f"{name}: {hand_cards(count.score)}{total}"), nobs)
    if table.by_keys and due.what in ("hand", "crib"):
        size, name = in_words(size_of(due, state)), whose(state, *state.next_count)
        return line(f"Key the {size} cards of {name}, and press Enter.")
    return line(what_happens_next(table))


def prompt_for(table: Table) -> Line:
    """Return the prompt, followed by any keys that are being held."""
    state, keyed, question = table.state, table.keyed, table.question
    waiting = " ".join({ENTER: "Enter", TAB: "Tab"}.get(key, key.upper()) for key in keyed.waiting)
    held = ("alert", f"[waiting: {waiting}] " if waiting else "")
    if question:
        asked = question.prompt + ("?" if question.takes_a_number else "? (y/n)")
        return line(("stress", asked), " ", held, keyed.digits)
    if keyed.selected is not None:
        card, row = cards_in_view(state, keyed.cards)[keyed.selected]
        owners = {"starter": "the starter", "crib": "the crib's"}
        owner = owners[row] if isinstance(row, str) else f"{state.rules.players[row]}'s"
        name = f"{owner} {card.face}"
        asked = f"Which card goes before {name}?" if keyed.inserting else f"Change {name} to?"
        return line(("stress", asked), " ", keyed.digits)
    text, cards = prompt_text(table), f"{faces(keyed.cards)} ".lstrip()
    claiming = table.by_keys and state.rules.claims_count and state.deal.phase == "show"
    if claiming and table.ready_to_peg:
        text, cards = f"{whose(state, *state.next_count)}, points claimed>", ""
    nobs = (("stress", "nobs? (y/n)"), " ") if table.by_keys and table.asks_nobs else ()
    return line(("strong", f"{text} "), cards, *nobs, held, keyed.digits)


def hints_for(table: Table, in_line: bool = False) -> list[Hint]:
    """Return the keys, or the lines, that apply now, the most useful first."""
    back = ("Bksp" if table.by_keys else "undo", "to go back")
    if table.by_keys and in_line:
        return [("Enter", "do it"), ("Esc", "close it"), ("help", "commands"), ("Up", "last line")]
    if table.question and table.question.takes_a_number:
        return [("0-9", "the points"), ("Enter", "peg them"), back]
    if table.question and table.question.kind == "hand" and table.by_keys:
        return [("y", "yes"), ("n", "no"), ("f", "yes, a flush"), ("Left", "fix a card"), back]
    if table.question:
        return [("y", "yes"), ("n", "no"), back]
    if table.keyed.selected is not None:
        cards = [("a-k", "replace"), ("x", "remove"), ("i", "insert"), ("o", "other's")]
        return [*cards, ("f", "flush"), ("d", "dealer"), ("Esc", "let go")]
    if table.by_keys:
        fix = [("Left", "fix")] if cards_in_view(table.state) else []
        ways_out = [("/", "type"), ("Ctrl-D", "quit"), ("Esc", "leave key mode")]
        return [*_key_hints(table), ("Bksp", "undo"), *fix, *ways_out]
    return [*_line_hints(table), ("help", "for commands"), ("Ctrl-D", "quit")]


def _key_hints(table: Table) -> list[Hint]:
    state, count = table.state, table.count_in_view
    due, cards = what_is_due(state, every_card=True).what, ("a 2-9 t j q k", "cards")
    if due == "card":
        go = [("g", "go")] if state.deal.play.count > ANY_CARD_FITS else []
        return [("Enter", "count") if count else cards, *go, ("Tab", "skip")]
    if count:
        flush = [("f", "flush")] if count.score and count.score.flushes_possible else []
        if state.rules.claims_count:
            return [("0-9", "the claim"), ("Enter", "peg it"), *flush]
        return [
            ("y or n", "peg it") if table.asks_nobs else ("Enter", f"peg {count.points}"),
            *flush,
        ]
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
        case "hand" if state.deal.known_hand(due.seat):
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
    state, question = table.state, table.question
    try:
        text = split_comment(typed)[0]
        command, rest = split_command(text, table.history)
        if command and (command.run or not (rest or question or command.takes == "cards")):
            return line(f"{command.example}: {command.meaning}")
        if table.keyed.selected is not None or (question and question.kind not in ("slip", "hand")):
            return BLANK
        if not (text and (request := request_in(table, text))):
            return BLANK
        if not isinstance(entry := request.entry, Entry) or request.replaces:
            return line("This is for the last card or count.")
        step = apply(state, entry)
    except NotTheCardsLaid:
        return line("These aren't the cards laid. Enter looks for a missed go.")
    except DealUnderWay:
        return line("Enter swaps this deal over, and scores it again.")
    except CribError as error:
        return line(explained(error, typed.strip(), table).told_at("table"), style="quiet")
    if isinstance(entry, Show) and entry.crib and state.known_uncounted:
        crib = whose(state, state.deal.dealer, crib=True)
        return line(f"{crib}: {faces(entry.cards) or entry.claim}, after the hands")
    if state.rules.claims_count and isinstance(entry, Lay | Show):
        return line(write_entry(entry, state.rules.players))  # with no points, until the claim
    return tuple(span for each in step_lines(step) for span in (("quiet", DOT), *each))[1:]
