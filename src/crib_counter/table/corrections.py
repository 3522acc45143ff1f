"""Putting a deal right afterwards. Each correction edits a draft, and says which pegs moved."""

from functools import partial

from crib_counter.display.lines import Line, line
from crib_counter.display.standing import standing_lines
from crib_counter.errors import CribError, Illegal, Refusal
from crib_counter.game import draft_edits
from crib_counter.game.draft import Draft, draft_in_view, draft_of, rescored, spare_cards
from crib_counter.game.due import cards_in_view, deal_in_view
from crib_counter.game.entries import Entry, Lay
from crib_counter.game.refusals import NoLongerFits
from crib_counter.record.grammar import write_entry, write_points
from crib_counter.replay.log import logged, pegs_moved
from crib_counter.scoring.play import Move
from crib_counter.table.questions import settled, with_count
from crib_counter.table.table import Ask, CardChange, Table


def correct(table: Table, change: CardChange, ask: Ask | None) -> list[Line]:
    """Make a change to the selected card, and score its deal again."""
    state, held, (kind, at, new) = table.state, table.keyed.cards, change
    deal, (old, row) = deal_in_view(state), cards_in_view(state, held)[at]
    if kind == "pass the deal":
        return change_dealer(table, state.rules.round_from(deal.dealer)[0], ask)
    draft, place = draft_in_view(table.history).opened(), at - bool(deal.starter)
    if kind != "flush" and held and not (deal.counts or deal.skipped):
        # Cards keyed after the play may belong to it, once it is put right.
        for card in held:
            draft = draft.plus(Lay((Move(card),)))
        held = ()
    hand = state.rules.round_from(deal.dealer).index(row) if isinstance(row, int) else None
    done = f"The {old.face} is changed to {new.face}" if new else f"The {old.face} is removed"
    if kind == "flush":
        if row == "starter":
            raise Illegal("The starter is in every hand. Select a card of the one with the flush.")
        draft, done = draft_edits.with_flush(draft, hand), "The flush is counted"
    elif row == "starter":
        draft = draft_edits.with_starter(draft, kind, new)
    elif place < len(draft.cards):
        draft = draft_edits.with_card(draft, place, kind, new)
    elif kind != "replace":
        raise Illegal("A card of a counted hand or crib can only be replaced. Press its key.")
    if kind == "replace" and new and row != "starter":
        draft = draft_edits.with_counted_card(draft, hand, old, new)
    if kind == "insert" and new:
        done = f"The {new.face} is put in before the {old.face}"
    elif kind == "give":
        done = f"The {old.face} changes hands"
    said = _take_corrected(table, draft.opened(), done, ask)
    table.wait(held)
    return said


def change_dealer(table: Table, seat: int, ask: Ask | None) -> list[Line]:
    held, was = table.keyed.cards, deal_in_view(table.state).dealer
    draft = draft_edits.with_dealer(draft_in_view(table.history), was, seat)
    dealer = table.state.rules.players[seat]
    said = _take_corrected(table, draft, f"The deal is now {dealer}'s", ask)
    table.wait(held)
    return said


def _take_corrected(table: Table, draft: Draft, done: str, ask: Ask | None) -> list[Line]:
    was = table.state
    try:
        draft, readings = settled(draft, ask)
        history = rescored(draft, readings, partial(with_count, ask=ask))
    except CribError as error:
        reason = error.cause if isinstance(error, Refusal) else error
        raise Illegal(f"That change isn't possible, so it isn't made. {reason}") from None
    table.change(history, f"the correction ({done[0].lower()}{done[1:]})")
    table.wait(spare_cards(draft, readings[0]))
    return pegs_moved(was, history.state, f"{done}.")


def rewrite(table: Table, number: int, entry: Entry | None, ask: Ask | None) -> list[Line]:
    """Replace or drop an entry, and tell of every later one whose points change with it."""
    old, players = table.history, table.state.rules.players
    old.before(number)  # which refuses a number that no entry has
    draft = draft_of(old, number)
    is_open = any(piece.is_open for piece in draft.pieces)
    draft = draft_edits.retyped(draft, number, entry)
    draft, readings = settled(draft.opened(), ask) if is_open else (draft, [])
    try:
        if readings and spare_cards(draft, readings[0]):
            raise Illegal("That would leave a card over after the play. Drop that card first.")
        new = rescored(draft, readings, exact=True)
    except NoLongerFits as misfit:
        written = write_entry(old.since(misfit.number)[0].entry, players)
        raise NoLongerFits(misfit.number, misfit.later, written) from None
    table.change(new, f"{'drop' if entry is None else 'fix'} {number}")
    (was, *later), now = old.since(number), new.since(number)
    if entry is None or not now:
        lines = [line(f"Dropped entry {number}: {logged(was)}")]
    else:
        lines = [line(f"Entry {number} was {logged(was)}, and is now {logged(now.pop(0))}")]
    pairs = zip(later, now, strict=False) if len(later) == len(now) else ()
    for at, (before, after) in enumerate(pairs, number + (entry is not None)):
        if before.events is not after.events and before.points != after.points:
            pegs, pegged = write_points(after.points, players), write_points(before.points, players)
            lines.append(line(f"Entry {at} now pegs {pegs}, not {pegged}.", style="alert"))
    return [*lines, *standing_lines(new.state)]
