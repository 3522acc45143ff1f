"""Learning who laid what from the hands that are shown, where those differ from crib's reading."""

from crib_counter.cards import cards_not_laid, faces
from crib_counter.display.lines import Line, text_of
from crib_counter.errors import Illegal
from crib_counter.game.doubts import Standing
from crib_counter.game.draft import Draft, draft_of, likeliest, rescored
from crib_counter.game.draft_edits import narrowed_to, with_nothing_said
from crib_counter.game.entries import Show
from crib_counter.game.readings import CONTRADICTION
from crib_counter.game.refusals import NotTheCardsLaid
from crib_counter.replay.doubtful_play import settled_cards
from crib_counter.replay.log import pegs_moved
from crib_counter.table.changes import take_answer, take_draft
from crib_counter.table.position import Keyed
from crib_counter.table.questions import Ask
from crib_counter.table.table import Table


def reject_hand(table: Table) -> list[Line]:
    """Rule out the hand that is on offer, so that the next possible one takes its place."""
    seat, rejected = table.state.next_count[0], (*table.keyed.rejected, table.possible_hands[0])
    left = [each for each in table.standing.readings if each.hand(seat) not in rejected]
    draft = narrowed_to(draft_of(table.history), left)
    readings = sorted(likeliest(draft), key=lambda each: each.hand(seat) in rejected)
    said = take_answer(table, rescored(draft, readings))
    table.set_keyed(Keyed(rejected=rejected))
    return said


def take_other_hand(
    table: Table, hand: Show, refusal: NotTheCardsLaid, ask: Ask | None
) -> list[Line]:
    """Take a hand that isn't the one laid, if a doubt or a mistaken go explains it."""
    draft, readings = draft_of(table.history).plus(hand), table.standing.readings
    if readings and likeliest(draft)[0].flaws == readings[0].flaws:
        return take_draft(table, draft, ask)
    if ask is None:
        raise refusal
    mended = with_nothing_said(draft)
    if _a_go_explains(table, mended) and _is_agreed(table, mended, ask):
        return take_draft(table, mended, ask)
    message = _mismatch(table, hand, refusal)
    table.drop_question()
    raise Illegal(message)


def _a_go_explains(table: Table, mended: Draft) -> bool:
    """Return whether the hand fits the play once its gos are forgotten.

    At one key a card, a hand that fits only if someone reneged is likelier to be a slip.
    """
    flaws = likeliest(mended)[0].flaws
    if table.by_keys:
        return flaws <= likeliest(draft_of(table.history))[0].flaws < CONTRADICTION
    return flaws < CONTRADICTION


def _is_agreed(table: Table, mended: Draft, ask: Ask) -> bool:
    """Say which cards and pegs a mend of the play would move, and ask whether to make it."""
    without_the_hand = mended._replace(pieces=mended.pieces[:-1])
    true = rescored(without_the_hand, likeliest(mended)).state
    news = settled_cards(table.standing, Standing.without_doubt(true))
    details = [text_of(each) for each in pegs_moved(table.standing.state, true, news)]
    return bool(ask("slip", "Mend the play", "Press y to mend it and peg the hand.", details))


def _mismatch(table: Table, hand: Show, refusal: NotTheCardsLaid) -> str:
    """Return the refusal of a hand that no reading allows."""
    mend = "Key the hand again, or press Left to put a card of the play right."
    if not table.by_keys:
        mend = 'To change a card, type "keys" and press Left. For the crib, type "crib" first.'
    if table.hand_is_in_doubt:
        return f"{refusal.player} can't have laid {faces(hand.cards)} in this play. {mend}"
    wrong = faces(cards_not_laid(refusal.laid, hand.cards))
    right = faces(cards_not_laid(hand.cards, refusal.laid))
    return (
        f"{faces(hand.cards)} doesn't match {refusal.player}'s hand: the play has {wrong} where "
        f"this has {right}. {mend}"
    )
