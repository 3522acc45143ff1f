"""Keys, phrases and lines all end here: a request is settled, applied, saved, and then told."""

from dataclasses import replace

from crib_counter.display.lines import Line, line
from crib_counter.display.standing import standing_lines
from crib_counter.game import draft_edits
from crib_counter.game.apply import apply
from crib_counter.game.doubts import could_decide
from crib_counter.game.draft import draft_of, likeliest, rescored
from crib_counter.game.due import kept_by_cards, what_is_due
from crib_counter.game.entries import Entry, Lay, Points, Redeal, Rematch, SetDealer, Show
from crib_counter.game.readings import doubtful_places
from crib_counter.game.refusals import DealUnderWay, NotTheCardsLaid
from crib_counter.game.state import State, whose
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.table import corrections, questions
from crib_counter.table.catching_up import skip_play
from crib_counter.table.changes import take, take_answer, take_draft
from crib_counter.table.position import (
    Answers,
    CardChange,
    CatchUp,
    LoneClaim,
    Question,
    Reply,
    Request,
    SayWhoLaid,
)
from crib_counter.table.questions import Ask, Unanswered
from crib_counter.table.table import Table
from crib_counter.table.true_hands import reject_hand, take_other_hand


def enter(table: Table, request: Request, answers: Answers = ()) -> Reply:
    """Carry out a request, or stop at its next question. A pipe is asked nothing."""
    ask = Ask(request, answers) if table.at_terminal else None
    try:
        return Reply(_carry_out(table, request, ask))
    except Unanswered as stop:
        table.ask(stop.question)
        return Reply([line(text, style="alert") for text in stop.question.details])


def answer(table: Table, question: Question, given: int) -> Reply:
    """Answer the question at the prompt, with 1 for yes, 0 for no, or a number of points."""
    if question.kind != "hand":
        return enter(table, question.request, (*question.answers, given))
    return enter(table, question.request) if given else Reply(reject_hand(table))


def _carry_out(table: Table, request: Request, ask: Ask | None) -> list[Line]:
    match request.entry:
        case CardChange() as change:
            return corrections.correct(table, change, ask)
        case CatchUp():
            assert ask, "only a terminal has a Tab key"
            return _catch_up(table, ask)
        case SayWhoLaid():
            assert ask, "only a terminal is asked"
            return _say_who_laid(table, ask)
        case LoneClaim() as claim:
            return _claim(table, claim, ask)
        case entry if request.replaces is not None:
            return corrections.retype(table, request.replaces, entry, ask)
        case Rematch(date):
            return take(table, table.history.then(Rematch(date or table.clock())))
        case entry:
            assert entry, "a request with no entry drops one, so it has a number"
            return _check_and_add(table, entry, request, ask)


def _catch_up(table: Table, ask: Ask) -> list[Line]:
    """Take points in place of cards: for the count that is due, or else for the play."""
    state = table.state
    due = what_is_due(state, every_card=True).what
    if due not in ("hand", "crib"):
        return skip_play(table, ask)
    points = ask("claim", "Points", f"What is {whose(state, *state.next_count)} worth?")
    return _add_count(table, Show(crib=due == "crib", claim=points), ask)


def _say_who_laid(table: Table, ask: Ask) -> list[Line]:
    draft = questions.with_first_doubt_asked(draft_of(table.history), table.standing.readings, ask)
    return take_answer(table, rescored(draft, likeliest(draft)))


def _claim(table: Table, claim: LoneClaim, ask: Ask | None) -> list[Line]:
    """Take a claim that came on a line of its own: for the last card, or for the next count."""
    state, history, points = table.state, table.history, claim.points
    if ask and not claim.for_the_card and not _is_for_the_card(points, state, ask):
        return _add_count(table, Show(crib=what_is_due(state).what == "crib", claim=points), ask)
    if ask and table.standing.readings:  # a claim can be judged only once its player is known
        history = rescored(*questions.settled(draft_of(history), ask, wholly=True))
    before, claimed = draft_edits.with_claim(history, points)
    said = take(table, before.then(claimed), before)
    if table.state.winner is None:
        said += standing_lines(table.standing.state)
    return said


def _is_for_the_card(points: int, state: State, ask: Ask) -> bool:
    """Return whether a claim is for the last card. After the play, it may be for the first hand."""
    if state.winner is not None or what_is_due(state).what not in ("hand", "crib"):
        return True
    if not isinstance(state.last_entry, Lay) or points >= state.deal.play.laid[-1].points:
        return False
    last = state.deal.play.laid[-1]
    how = "Press y if that claim is for the card, or n for the hand."
    return bool(ask("slip", f"For the last card, the {last.card.face}", how))


def _check_and_add(table: Table, entry: Entry, request: Request, ask: Ask | None) -> list[Line]:
    """Add an entry, unless it is refused, or the players say that it was a slip."""
    try:
        # Trying the entry out refuses it before any question is asked. A card's key isn't tried,
        # because the game's own reading may refuse a card that another reading allows.
        if request.how != "key":
            apply(table.state, entry)
    except NotTheCardsLaid as refusal:
        assert isinstance(entry, Show)
        return take_other_hand(table, entry, refusal, ask)
    except DealUnderWay:
        assert isinstance(entry, SetDealer)
        return corrections.change_dealer(table, entry.seat, ask)
    cards_are_expected = table.by_keys and isinstance(entry, Lay)  # so they can't be a slip
    if ask and not cards_are_expected:
        if instead := questions.second_thoughts(entry, table.state, ask):
            table.drop_question()
            return [line(f"Nothing is entered. {instead}")]
        if isinstance(entry, Points) and _may_be_a_card(table, request):
            entry = questions.points_or_card(entry, table.state, ask)
    if isinstance(entry, Lay):
        return _add_cards(table, entry, ask)
    if isinstance(entry, Show):
        return _add_count(table, entry, ask)
    if table.standing.readings and not isinstance(entry, Redeal):
        return take_draft(table, draft_of(table.history).plus(entry), ask)
    return take(table, table.history.then(entry))


def _may_be_a_card(table: Table, request: Request) -> bool:
    """Return whether points were typed in a way that, at this table, might name a card."""
    by_cards = table.by_keys or kept_by_cards(table.state)
    if by_cards is None:  # it is too early to tell how this game is kept
        return request.how == "bare"
    return by_cards and request.how != "worded"


def _add_cards(table: Table, entry: Lay, ask: Ask | None) -> list[Line]:
    """Add cards or gos to the play. At one key a card, a go may have come before any card."""
    if table.by_keys:
        draft = draft_of(table.history)
        after_a_guess = any(piece.is_open for piece in draft.pieces)
        may_follow_a_go = table.state.deal.play.count > ANY_CARD_FITS or len(entry.moves) > 1
        if after_a_guess or may_follow_a_go:
            return take_draft(table, draft.plus(entry, is_open=True), ask)
        return take(table, table.history.then(entry))
    if ask:  # typed lines name their gos, but a win that a forgotten go would change is checked
        opened = draft_of(table.history).plus(entry).opened()
        readings = likeliest(opened)
        if doubtful_places(readings) and could_decide(opened, readings):
            return take_draft(table, opened, ask)
    if table.standing.readings:
        return take_draft(table, draft_of(table.history).plus(entry), ask)
    return take(table, table.history.then(entry))


def _add_count(table: Table, entry: Show, ask: Ask | None) -> list[Line]:
    """Add a hand or the crib, with whatever must be asked about it."""
    if not table.standing.readings:
        return take(table, questions.with_count(table.history, entry, ask))
    others_rejected = table.keyed.rejected and not table.hand_is_in_doubt
    if others_rejected and not (entry.crib or entry.cards):
        # The hand's cards are what rules out the other readings in the record.
        entry = replace(entry, cards=table.state.deal.known_hand(table.state.uncounted[0]))
    return take_draft(table, draft_of(table.history).plus(entry), ask)
