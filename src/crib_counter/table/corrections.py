"""Putting a deal right afterwards. Each correction edits a draft, and says which pegs moved."""

from functools import partial

from crib_counter.cards import Card
from crib_counter.display.lines import Line, line
from crib_counter.display.standing import standing_lines
from crib_counter.errors import CribError, Illegal, Refusal
from crib_counter.game import draft_edits
from crib_counter.game.draft import Draft, draft_in_view, draft_of, rescored, spare_cards
from crib_counter.game.due import InView, cards_in_view, deal_in_view, place_in_play
from crib_counter.game.entries import Entry, Lay, Rematch, Show
from crib_counter.game.history import History
from crib_counter.game.readings import Reading
from crib_counter.game.refusals import NoLongerFits
from crib_counter.game.state import Deal
from crib_counter.record.grammar import write_entry, write_points
from crib_counter.replay.log import logged, pegs_moved
from crib_counter.scoring.play import Move
from crib_counter.table.position import CardChange
from crib_counter.table.questions import Ask, settled, with_count, with_suits_and_claim
from crib_counter.table.table import Table


def correct(table: Table, change: CardChange, ask: Ask | None) -> list[Line]:
    """Make a change to the selected card, and score its deal again."""
    state, keyed = table.state, table.keyed.cards
    deal, selected = deal_in_view(state), cards_in_view(state, keyed)[change.at]
    if change.kind == "pass the deal":
        return change_dealer(table, state.rules.round_from(deal.dealer)[0], ask)
    draft = draft_in_view(table.history).opened()
    if change.kind != "flush" and not (deal.counts or deal.skipped):
        # Cards keyed after the play may belong to it, once it is put right.
        for card in keyed:
            draft = draft.plus(Lay((Move(card),)))
        keyed = ()
    draft = _changed(draft, deal, selected, change)
    said = _take_corrected(table, draft.opened(), _what_was_done(change, selected.card), ask)
    table.key_again(keyed)
    return said


def _changed(draft: Draft, deal: Deal, selected: InView, change: CardChange) -> Draft:
    """Return a deal's draft with a change made to one of its cards."""
    kind, new = change.kind, change.card
    assert kind != "pass the deal"
    if selected.row == "starter":
        if kind == "flush":
            raise Illegal("The starter is in every hand. Select a card of the one with the flush.")
        return draft_edits.with_starter(draft, kind, new)
    order_of_show = draft.history.rules.round_from(deal.dealer)
    hand = None if selected.row == "crib" else order_of_show.index(selected.row)
    if kind == "flush":
        return draft_edits.with_flush(draft, hand)
    place = place_in_play(deal, change.at)
    if place < len(draft.cards):
        draft = draft_edits.with_card(draft, place, kind, new)
    elif kind != "replace":
        raise Illegal("A card of a counted hand or crib can only be replaced. Press its key.")
    if kind == "replace" and new:
        draft = draft_edits.with_counted_card(draft, hand, selected.card, new)
    return draft


def _what_was_done(change: CardChange, old: Card) -> str:
    if change.kind == "flush":
        return "The flush is counted"
    if change.kind == "give":
        return f"The {old.face} changes hands"
    if change.card is None:
        return f"The {old.face} is removed"
    if change.kind == "insert":
        return f"The {change.card.face} is put in before the {old.face}"
    return f"The {old.face} is changed to {change.card.face}"


def change_dealer(table: Table, seat: int, ask: Ask | None) -> list[Line]:
    """Give the deal in view to another player, and score it again."""
    keyed, was = table.keyed.cards, deal_in_view(table.state).dealer
    draft = draft_edits.with_dealer(draft_in_view(table.history), was, seat)
    dealer = table.state.rules.players[seat]
    said = _take_corrected(table, draft, f"The deal is now {dealer}'s", ask)
    table.key_again(keyed)
    return said


def _take_corrected(table: Table, draft: Draft, done: str, ask: Ask | None) -> list[Line]:
    was = table.standing.state
    try:
        draft, readings = settled(draft, ask)
        history = rescored(draft, readings, partial(with_count, ask=ask))
    except CribError as error:
        reason = error.cause if isinstance(error, Refusal) else error
        raise Illegal(f"That change isn't possible, so it isn't made. {reason}") from None
    table.change(history, f"the correction ({done[0].lower()}{done[1:]})")
    table.key_again(spare_cards(draft, readings[0]))
    return pegs_moved(was, table.standing.state, f"{done}.")


def retype(table: Table, number: int, entry: Entry | None, ask: Ask | None) -> list[Line]:
    """Put another entry in the place of entry `number`, or with None, drop that entry."""
    old = table.history
    before, was = old.before(number).state, old.steps.first(number).last.entry
    if isinstance(entry, Rematch) and not entry.date:
        entry = Rematch(was.date if isinstance(was, Rematch) else table.clock())
    if ask and isinstance(entry, Show):
        entry = with_suits_and_claim(entry, before, ask)
    new = _retyped(old, number, entry, ask)
    shown = table.standing
    table.change(new, f"{'drop' if entry is None else 'fix'} {number}")
    if shown.readings or table.standing.readings:  # what each entry pegs would be a guess
        done = f"Entry {number} is {'dropped' if entry is None else 'changed'}."
        return pegs_moved(shown.state, table.standing.state, done)
    lines = _rewritten_lines(old, new, number, dropped=entry is None)
    return [*lines, *standing_lines(table.standing.state)]


def _retyped(old: History, number: int, entry: Entry | None, ask: Ask | None) -> History:
    """Return the history with one entry replaced or dropped, unless a later one no longer fits."""
    draft = draft_of(old, number)
    has_guesses = any(piece.is_open for piece in draft.pieces)
    draft, readings = draft_edits.retyped(draft, number, entry), list[Reading]()
    if has_guesses:
        draft, readings = settled(draft.opened(), ask)
        if spare_cards(draft, readings[0]):
            raise Illegal("That would leave a card over after the play. Drop that card first.")
    try:
        return rescored(draft, readings, exact=True)
    except NoLongerFits as misfit:
        written = write_entry(old.since(misfit.number)[0].entry, old.rules.players)
        raise NoLongerFits(misfit.number, misfit.later, written) from None


def _rewritten_lines(old: History, new: History, number: int, dropped: bool) -> list[Line]:
    """Tell what became of entry `number`, and of every later one whose points changed with it."""
    (was, *later), now = old.since(number), new.since(number)
    if dropped or not now:
        lines = [line(f"Dropped entry {number}: {logged(was)}")]
    else:
        lines = [line(f"Entry {number} was {logged(was)}, and is now {logged(now.pop(0))}")]
    if len(later) != len(now):
        return lines
    players, first = old.rules.players, number if dropped else number + 1
    for at, (before, after) in enumerate(zip(later, now, strict=True), first):
        if before.points != after.points:
            pegs, pegged = write_points(after.points, players), write_points(before.points, players)
            lines.append(line(f"Entry {at} now pegs {pegs}, not {pegged}.", style="alert"))
    return lines
