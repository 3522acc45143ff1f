"""Keys, phrases and lines all end here: a request is settled, applied, saved, and then told."""

from dataclasses import replace
from itertools import islice

from crib_counter.display.lines import Line, line
from crib_counter.display.standing import standing_lines
from crib_counter.errors import Illegal
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Cut, Entry, Lay, Points, Rematch, Show
from crib_counter.game.history import History
from crib_counter.game.refusals import NoLongerFits, NotTheCardsLaid
from crib_counter.game.state import State
from crib_counter.record.grammar import write_entry
from crib_counter.replay.narration import step_lines
from crib_counter.scoring.play import Renege
from crib_counter.table import doubts, mends
from crib_counter.table.log import logged, rewrite_lines
from crib_counter.table.questions import Answers, Ask, Call, Request, Unanswered
from crib_counter.table.table import Reply, Table

_MOST_MENDS = 3
_NOT_THE_PLAY = (
    "Nothing is entered. Points need a name, as in {name} 8; a hand needs the cut, as in cut 5h."
)
_SAME_DEAL = (
    "Nothing is entered. If the cut was wrong, type log, then fix. If it was forgotten, type "
    "redeal, then the cut and the cards again."
)


def enter(table: Table, request: Request, answers: Answers = ()) -> Reply:
    try:
        return Reply(_settled(table, request, Ask(request, answers) if table.at_terminal else None))
    except Unanswered as stop:
        table.ask(stop.question)
        return Reply([line(text, style="alert") for text in stop.question.details])


def take(table: Table, history: History, first: int | None = None) -> list[Line]:
    """Make this the game, and tell its entries from number `first` on: by default, the new ones."""
    steps = history.since(first or len(table.history.steps) + 1)
    table.change(history, ", ".join(map(logged, steps)))
    reneges = [event for step in steps for event in step.events if isinstance(event, Renege)]
    said = [each for step in steps for each in step_lines(step, by_keys=table.by_keys)]
    undone = (change.history for change in table.pasts())
    return [*said, *(line(mends.applying(renege, history, undone)) for renege in reneges[-1:])]


def _settled(table: Table, request: Request, ask: Ask | None) -> list[Line]:
    """A pipe is asked nothing: its `ask` is None."""
    entry, history, state = request.entry, table.history, table.state
    if isinstance(entry, Call):
        if ask is None or _is_for_the_card(entry, state, ask):
            claimed = mends.with_claim(history, entry.points)
            said = take(table, claimed, len(claimed.steps))
            return (
                said if claimed.state.winner is not None else said + standing_lines(claimed.state)
            )
        entry = Show(crib=what_is_due(state).what == "crib", claim=entry.points)
    if request.replaces:
        return _fixed(table, request.replaces, entry, ask)
    if isinstance(entry, Rematch):
        entry = replace(entry, date=entry.date or table.clock())
    try:
        plain = history.then(entry)  # what will be refused is refused before anything is asked
    except NotTheCardsLaid as refusal:
        assert isinstance(entry, Show)
        return _mended(table, entry, refusal, ask)
    if ask is None:
        return take(table, plain)
    if isinstance(entry, Show):
        return take(table, _with_show(history, entry, ask))
    if isinstance(entry, Cut) and not doubts.next_deal_is_meant(state, ask):
        table.ask(None)
        return [line(_SAME_DEAL)]
    if isinstance(entry, Points) and request.how == "bare":
        entry = doubts.points_or_card(entry, state, ask)
    elif isinstance(entry, Lay):
        if request.how != "key" and not doubts.play_is_meant(entry, state, ask):
            table.ask(None)
            return [line(_NOT_THE_PLAY.format(name=state.rules.players[state.deal.play.turn]))]
        entry = doubts.with_gos(entry, state, ask, always=request.how == "key")
    after = plain if entry == plain.steps.last.entry else history.then(entry)
    if isinstance(entry, Lay) and request.how != "key" and after.state.winner is not None:
        return _won_in_the_play(table, after, ask)
    return take(table, after)


def _won_in_the_play(table: Table, won: History, ask: Ask) -> list[Line]:
    """Whose the winning card is may hang on an earlier one, which nobody was asked about."""
    earlier, asked = table.state.deal.play.laid, set()
    for at, true in mends.doubts_over_last_card(won):
        if at < len(earlier) and at not in asked:
            asked.add(at)
            name, card = earlier[at].player, earlier[at].card.face
            how = f"At {earlier[at].count - earlier[at].card.value}: y if {name} laid it; n for go."
            if not ask("fact", f"{name}'s {card}", how, ["The game hangs on an earlier card."]):
                table.change(true, "the mended play")
                said = step_lines(true.steps.last)
                return [*map(line, mends.what_moves(won.state, true.state)[:2]), *said]
    return take(table, won)


def _is_for_the_card(call: Call, state: State, ask: Ask) -> bool:
    """Once the play is over, a claim may as well be for the first hand."""
    if state.winner is not None or what_is_due(state).what not in ("hand", "crib"):
        return True
    if not isinstance(state.last_entry, Lay) or call.points >= state.deal.play.laid[-1].points:
        return False
    last = state.deal.play.laid[-1]
    return bool(ask("slip", f"For {last.player}'s {last.card.face}", "n: it is for the hand."))


def _with_show(history: History, entry: Show, ask: Ask) -> History:
    """A crib follows its known hands one by one, so that each can be asked about."""
    state = history.state
    if entry.crib and state.deal.starter and state.known_uncounted == list(state.uncounted):
        for _ in state.uncounted:
            history = history.then(doubts.with_suits_and_claim(Show(), history.state, ask))
            if history.state.winner is not None:
                return history
    return history.then(doubts.with_suits_and_claim(entry, history.state, ask))


def _mended(table: Table, hand: Show, refusal: NotTheCardsLaid, ask: Ask | None) -> list[Line]:
    typed, cause, offered = table.history, refusal.cause, False
    for true in islice(mends.true_plays(typed, hand.cards), _MOST_MENDS):
        if ask is None:
            if fix := mends.fix_line(typed, true):
                raise Illegal(f"{cause} If a go was forgotten, type: {fix}")
            break
        details, offered = mends.what_moves(typed.state, true.state), True
        if ask("slip", "Mend the play", "y mends it and pegs the hand.", details):
            whole = true if true.state.winner is not None else _with_show(true, hand, ask)
            said = step_lines(whole.steps.last)
            table.change(whole, f"the mended play, and {logged(whole.steps.last)}")
            return [line("The play is mended."), *said]
    if not offered:
        raise refusal
    table.ask(None)
    return [line("Nothing is changed. To mend the play yourself, type log, then fix.")]


def _fixed(table: Table, number: int, entry: Entry, ask: Ask | None) -> list[Line]:
    old = table.history
    was = old.steps.first(number).last.entry
    if isinstance(entry, Rematch) and isinstance(was, Rematch):
        entry = replace(entry, date=entry.date or was.date)
    if ask and isinstance(entry, Show):
        entry = doubts.with_suits_and_claim(entry, old.before(number).state, ask)
    return rewrite(table, number, entry)


def rewrite(table: Table, number: int, entry: Entry | None) -> list[Line]:
    old = table.history
    try:
        new = old.rewritten(number, entry)
    except NoLongerFits as misfit:
        written = write_entry(old.steps.first(misfit.number).last.entry, old.rules.players)
        raise NoLongerFits(misfit.number, misfit.later, written) from None
    table.change(new, f"{'drop' if entry is None else 'fix'} {number}")
    return [*rewrite_lines(old, new, number), *standing_lines(new.state)]
