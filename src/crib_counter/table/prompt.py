"""The bottom of the screen: what is due, the keys that apply, and how a line will be read."""

from contextlib import suppress

from crib_counter.cards import faces
from crib_counter.display.hand import hand_cards
from crib_counter.display.lines import BLANK, DOT, Line, line, text_of, width_of
from crib_counter.errors import CribError
from crib_counter.files import split_comment
from crib_counter.game.apply import apply
from crib_counter.game.due import cards_in_view, size_of, what_is_due
from crib_counter.game.entries import Entry, Lay, Show
from crib_counter.game.refusals import DealUnderWay, NotTheCardsLaid, sample_hand
from crib_counter.game.state import Count, whose
from crib_counter.record.grammar import write_entry
from crib_counter.replay.narration import step_lines
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.table.commands import split_command
from crib_counter.table.dialogue import explained, offers_keys, request_in
from crib_counter.table.doubts import counted_by
from crib_counter.table.keys import ENTER, ready_to_peg
from crib_counter.table.scoreboard import PROMPTS, due_text
from crib_counter.table.table import Table
from crib_counter.text import in_words

Hint = tuple[str, str]  # a key or something to type, and what it does


def guide_for(table: Table) -> Line:
    """Return the line above the prompt: what a question is about, or what happens next."""
    state, due = table.state, what_is_due(table.state, table.by_keys)
    if table.question:
        return line(table.question.subject, style="strong")
    if table.keyed.selected is not None or due.what == "card":
        return BLANK  # the prompt says it all
    if offers_keys(table):
        dealer, pone = state.rules.players[state.deal.dealer], state.rules.players[due.seat].lower()
        how = f'Press Enter to key in each card, or type points, such as "{pone} 2".'
        return line(f"{dealer} deals. {how}")
    if table.by_keys and (count := _shown(table)) and count.score:
        total = "" if state.rules.claims_count else f" = {count.score.total}"
        name = whose(state, count.seat, count.crib)
        return line(f"{name}: {hand_cards(count.score)}{total}", style="strong")
    if table.by_keys and due.what in ("hand", "crib"):
        size, name = in_words(size_of(due, state)), whose(state, *state.next_count)
        return line(f"Key the {size} cards of {name}, and press Enter.")
    return line(due_text(table, "next"))


def prompt_for(table: Table) -> Line:
    """Return the prompt, followed by any keys that are being held."""
    state, keyed, question = table.state, table.keyed, table.question
    if question:
        asked = question.prompt + ("?" if question.takes_a_number else "? (y/n)")
        waiting = " ".join("Enter" if key == ENTER else key.upper() for key in keyed.waiting)
        held = f"[waiting: {waiting}] " if waiting else ""
        return line(("stress", asked), " ", ("alert", held), keyed.digits)
    if keyed.selected is not None:
        card, row = cards_in_view(state, keyed.cards)[keyed.selected]
        owners = {"starter": "the starter", "crib": "the crib's"}
        owner = owners[row] if isinstance(row, str) else f"{state.rules.players[row]}'s"
        name = f"{owner} {card.face}"
        asked = f"Which card goes before {name}?" if keyed.inserting else f"Change {name} to?"
        return line(("stress", asked), " ", keyed.digits)
    claiming = table.by_keys and state.rules.claims_count and ready_to_peg(table)
    if claiming and what_is_due(state, every_card=True).what != "card":
        return line(("strong", f"{due_text(table, 'claim')} "), keyed.digits)
    text = due_text(table, "prompt")
    return line(("strong", f"{text} "), f"{faces(keyed.cards)} ".lstrip(), keyed.digits)


def hints_for(table: Table, in_line: bool = False) -> list[Hint]:
    """Return the keys, or the lines, that apply now. prompts.toml has their words."""
    state, due = table.state, what_is_due(table.state, table.by_keys)
    count, question = _shown(table) if table.by_keys else None, table.question
    score, known = count and count.score, state.deal.known_hand(due.seat)
    if table.by_keys and in_line:
        groups = ["line"]
    elif question:
        groups = ["number" if question.takes_a_number else "yes_or_no"]
    elif table.keyed.selected is not None:
        groups = ["selected"]
    elif not table.by_keys:
        special = {"cut": offers_keys(table), "hand": known}.get(due.what)
        groups = [f"{due.what}_by_enter" if special else due.what, "lines"]
    else:
        applies = {
            "rematch": due.what == "rematch",
            "cards": due.what == "card" or not (count or due.what == "rematch"),
            "go": due.what == "card" and state.deal.play.count > ANY_CARD_FITS,
            "play": due.what == "card",
            "claim" if state.rules.claims_count else "count": count,
            "flush": score and score.flushes_possible,
            "mend": cards_in_view(state),
            "keys": True,
        }
        groups = [group for group in applies if applies[group]]
    facts = {
        "name": state.rules.players[due.seat].lower(),
        "hand": faces(known),
        "total": count and count.points,
        "undo": "Bksp" if table.by_keys else "undo",
        "sample": sample_hand(size_of(due, state), due.what == "crib"),
    }
    hints = (hint for group in groups for hint in PROMPTS["hints"][group].items())
    return [(key.format(**facts), meaning.format(**facts)) for key, meaning in hints]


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
        command, rest = split_command(text, table.history, table.at_terminal)
        if command and (command.run or not (rest or question or command.takes == "cards")):
            return line(f"{command.example}: {command.meaning}")
        if table.keyed.selected is not None or (question and question.kind != "slip"):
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


def _shown(table: Table) -> Count | None:
    """Return the count that Enter would peg, unless it would be refused."""
    with suppress(CribError):
        return counted_by(show, table.state) if (show := ready_to_peg(table)) else None
    return None
