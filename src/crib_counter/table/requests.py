"""Keys, phrases and lines all end here: a request is settled, applied, saved, and then told."""

from dataclasses import replace

from crib_counter.cards import cards_not_laid, faces
from crib_counter.display.lines import Line, line, text_of
from crib_counter.display.standing import standing_lines
from crib_counter.errors import Illegal
from crib_counter.game import draft_edits
from crib_counter.game.doubts import could_decide
from crib_counter.game.draft import Draft, draft_of, likeliest, rescored, spare_cards
from crib_counter.game.due import kept_by_cards, what_is_due
from crib_counter.game.entries import Entry, Lay, Points, Rematch, SetDealer, Show
from crib_counter.game.history import History
from crib_counter.game.readings import CONTRADICTION, doubtful_places
from crib_counter.game.refusals import DealUnderWay, NotTheCardsLaid
from crib_counter.game.state import State, whose
from crib_counter.replay.log import changed_hands, logged, pegs_moved
from crib_counter.replay.narration import step_lines
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.table import corrections, questions
from crib_counter.table.questions import settled
from crib_counter.table.table import (
    Answers,
    Ask,
    Call,
    CardChange,
    CatchUp,
    Reply,
    Request,
    Settle,
    Table,
    Unanswered,
)


def enter(table: Table, request: Request, answers: Answers = ()) -> Reply:
    """Carry out a request, or stop at its next question. A pipe is asked nothing."""
    if isinstance(request.entry, Settle):
        return _settle(table, bool(answers[0]), request.entry.show)
    try:
        return Reply(
            _carried_out(table, request, Ask(request, answers) if table.at_terminal else None)
        )
    except Unanswered as stop:
        table.ask(stop.question)
        return Reply([line(text, style="alert") for text in stop.question.details])


def take(table: Table, history: History, before: History | None = None) -> list[Line]:
    """Make this history the game, and tell of what it adds to `before`, or to the game as it is."""
    was, before = table.state, before or table.history
    steps = history.since(len(before.steps) + 1)
    table.change(history, ", ".join(map(logged, steps)))
    said = [each for step in steps for each in step_lines(step, by_keys=table.by_keys)]
    return [*_hands_changed(was, before.state), *said]


def _hands_changed(was: State, now: State) -> list[Line]:
    """Return lines on the cards that have passed to another player, and the pegs that moved."""
    moved = changed_hands(was, now)
    return pegs_moved(was, now, moved) if moved else []


def _carried_out(table: Table, request: Request, ask: Ask | None) -> list[Line]:
    entry, history, state = request.entry, table.history, table.state
    assert not isinstance(entry, Settle)
    if isinstance(entry, CardChange):
        return corrections.correct(table, entry, ask)
    if isinstance(entry, CatchUp):
        assert ask
        if (due := what_is_due(state, every_card=True).what) not in ("hand", "crib"):
            return _skip_play(table, ask)
        points = ask("claim", "Points", f"What is {whose(state, *state.next_count)} worth?")
        entry = Show(crib=due == "crib", claim=points)
    if isinstance(entry, Call):
        if ask is None or _is_for_the_card(entry, state, ask):
            before, claim = draft_edits.with_claim(history, entry.points)
            said = take(table, before.then(claim), before)
            return said + (standing_lines(table.state) if table.state.winner is None else [])
        entry = Show(crib=what_is_due(state).what == "crib", claim=entry.points)
    if isinstance(entry, Rematch):
        was = history.steps.first(request.replaces).last.entry if request.replaces else None
        date = was.date if isinstance(was, Rematch) else table.clock()
        entry = replace(entry, date=entry.date or date)
    if request.replaces is not None:
        if ask and isinstance(entry, Show):
            entry = questions.with_suits_and_claim(
                entry, history.before(request.replaces).state, ask
            )
        return corrections.rewrite(table, request.replaces, entry, ask)
    assert entry
    try:
        if request.how != "key":
            history.then(entry)  # what will be refused is refused before anything is asked
    except NotTheCardsLaid as refusal:
        assert isinstance(entry, Show)
        return _mended(table, entry, refusal, ask)
    except DealUnderWay:
        assert isinstance(entry, SetDealer)
        return corrections.change_dealer(table, entry.seat, ask)
    if ask and not (table.by_keys and isinstance(entry, Lay)):
        if instead := questions.second_thoughts(entry, state, ask):
            table.drop_question()
            return [line(f"Nothing is entered. {instead}")]
        by_cards = table.by_keys or kept_by_cards(state)
        in_doubt = (
            request.how == "bare" if by_cards is None else by_cards and request.how != "worded"
        )
        if in_doubt and isinstance(entry, Points):
            entry = questions.points_or_card(entry, state, ask)
    return _add(table, entry, ask)


def _add(table: Table, entry: Entry, ask: Ask | None) -> list[Line]:
    """Add an entry to the deal. At one key a card, a go may have come before any card."""
    if isinstance(entry, Lay) and table.by_keys:
        draft = draft_of(table.history)
        if table.state.deal.play.count > ANY_CARD_FITS or any(p.is_open for p in draft.pieces):
            return _take_draft(table, draft.plus(entry, is_open=True), ask)
        return take(table, table.history.then(entry))
    if isinstance(entry, Show) and table.keyed.rejected and not (table.hands or entry.crib):
        confirmed = table.state.deal.known_hand(table.state.uncounted[0])
        entry = replace(entry, cards=entry.cards or confirmed)
    if ask and isinstance(entry, Lay):  # typed lines name their gos, but a win is checked
        readings = likeliest(draft := draft_of(table.history).plus(entry).opened())
        if doubtful_places(readings) and could_decide(draft, readings):
            return _take_draft(table, draft, ask)
    if table.doubt:
        return _take_draft(table, draft_of(table.history).plus(entry), ask)
    if isinstance(entry, Show):
        return take(table, questions.with_count(table.history, entry, ask))
    return take(table, table.history.then(entry))


def _take_draft(table: Table, draft: Draft, ask: Ask | None) -> list[Line]:
    """Take a draft whose last entry is new, and tell of that."""
    last, number, _ = draft.pieces[-1]
    draft, readings = settled(draft, ask)
    earlier = tuple(piece for piece in draft.pieces if piece.number != number)
    before = rescored(draft._replace(pieces=earlier), readings)
    if isinstance(last, Show) and before.state.winner is None:
        return take(table, questions.with_count(before, last, ask), before)
    said = take(table, rescored(draft, readings), before)
    table.wait(spare_cards(draft, readings[0]))
    return said


def _settle(table: Table, yes: bool, count: Show) -> Reply:
    """Take a yes or a no: to the hand that is shown, or else to the earliest doubtful card."""
    was, draft = table.state, draft_of(table.history)
    hands, rejected = table.hands, table.keyed.rejected
    if hands:
        rejected += tuple(hands[1:] if yes else hands[:1])
        readings = sorted(table.doubt, key=lambda each: each.hand(was.uncounted[0]) in rejected)
    else:
        readings = likeliest(draft := draft_edits.with_answer(draft, table.doubt, yes))
    if not (hands and yes):
        table.change(rescored(draft, readings), "the answer about a doubtful card")
    table.hold(table.keyed._replace(rejected=rejected))
    said = _hands_changed(was, table.state)
    reply = enter(table, Request(count)) if hands and yes else Reply([])
    return reply._replace(lines=said + reply.lines)


def _skip_play(table: Table, ask: Ask) -> list[Line]:
    was = table.state
    if what_is_due(was, every_card=True).what != "card":
        raise Illegal(
            "Tab skips the rest of the play, or takes a count's points. Key the cut first."
        )
    history = rescored(*settled(draft_of(table.history), ask, wholly=True))
    history = questions.caught_up(history, ask)
    table.change(history, "the skipped play")
    return pegs_moved(was, history.state, "The rest of the play is skipped.")


def _is_for_the_card(call: Call, state: State, ask: Ask) -> bool:
    """Return whether a claim is for the last card. After the play, it may be for the first hand."""
    if state.winner is not None or what_is_due(state).what not in ("hand", "crib"):
        return True
    if not isinstance(state.last_entry, Lay) or call.points >= state.deal.play.laid[-1].points:
        return False
    last = state.deal.play.laid[-1]
    how = "Press y if that claim is for the card, or n for the hand."
    return bool(ask("slip", f"For {last.player}'s {last.card.face}", how))


def _mended(table: Table, hand: Show, refusal: NotTheCardsLaid, ask: Ask | None) -> list[Line]:
    """Take a hand that isn't the one laid, if a doubt or a mistaken go explains it."""
    draft = draft_of(table.history).plus(hand)
    if table.doubt and likeliest(draft)[0].flaws < CONTRADICTION:
        return _take_draft(table, draft, ask)
    if ask is None:
        raise refusal
    readings = likeliest(draft := draft_edits.with_nothing_said(draft))
    if readings[0].flaws < CONTRADICTION:
        true = rescored(draft.spliced(len(draft.pieces) - 1, len(draft.pieces)), readings).state
        moves = pegs_moved(table.state, true, changed_hands(table.state, true))
        details = [text_of(each) for each in moves]
        if ask("slip", "Mend the play", "Press y to mend it and peg the hand.", details):
            return _take_draft(table, draft, ask)
    table.drop_question()
    wrong = faces(cards_not_laid(refusal.laid, hand.cards))
    right = faces(cards_not_laid(hand.cards, refusal.laid))
    mend = "Press Left to select a wrong card, and then the right one's key."
    if not table.by_keys:
        mend = 'To change a card, type "keys" and press Left. For the crib, type "crib" first.'
    raise Illegal(
        f"{faces(hand.cards)} doesn't match {refusal.player}'s hand: the play has {wrong} where "
        f"this has {right}. {mend}"
    )
