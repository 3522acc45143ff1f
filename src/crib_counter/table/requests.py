"""Keys, phrases and lines all end here: a request is settled, applied, saved, and then told."""

from dataclasses import replace

from crib_counter.cards import cards_not_laid, faces
from crib_counter.display.lines import Line, line
from crib_counter.display.standing import peg_moves, result_lines, standing_lines
from crib_counter.errors import Illegal
from crib_counter.game.due import kept_by_cards, play_given_up, what_is_due
from crib_counter.game.entries import Entry, Lay, Points, Rematch, SetDealer, Show
from crib_counter.game.events import Remark
from crib_counter.game.history import History
from crib_counter.game.refusals import DealUnderWay, NoLongerFits, NotTheCardsLaid
from crib_counter.game.state import State
from crib_counter.record.grammar import write_entry, write_points
from crib_counter.replay.narration import step_lines
from crib_counter.scoring.play import Renege
from crib_counter.table import corrections, doubts
from crib_counter.table.doubts import Ask, Unanswered
from crib_counter.table.table import Call, CardChange, CatchUp, Keyed, Reply, Request, Table, logged

_MOST_MENDS = 3


def enter(table: Table, request: Request, answers: tuple[int, ...] = ()) -> Reply:
    """Carry out a request, or stop at its next question. A pipe is asked nothing."""
    try:
        return Reply(_settled(table, request, Ask(request, answers) if table.at_terminal else None))
    except Unanswered as stop:
        table.ask(stop.question)
        return Reply([line(text, style="alert") for text in stop.question.details])


def take(table: Table, history: History, first: int | None = None) -> list[Line]:
    """Make this history the game, and tell its new entries, or those from number `first` on."""
    steps = history.since(first or len(table.history.steps) + 1)
    caught_up = table.by_keys and (play_given_up(table.state) or play_given_up(history.state))
    table.change(history, ", ".join(map(logged, steps)))
    if caught_up:  # the warnings about plain points and an unfinished play would be wrong
        steps = [
            replace(step, events=tuple(e for e in step.events if not isinstance(e, Remark)))
            for step in steps
        ]
    said = [each for step in steps for each in step_lines(step, by_keys=table.by_keys)]
    reneges = [event for step in steps for event in step.events if isinstance(event, Renege)]
    if reneges:
        undone = (change.history for change in table.pasts())
        said.append(line(corrections.applying(reneges[-1], history, undone)))
    return said


def _settled(table: Table, request: Request, ask: Ask | None) -> list[Line]:
    entry, history, state = request.entry, table.history, table.state
    if isinstance(entry, CardChange):
        return _take_corrected(table, *corrections.corrected(history, entry, ask))
    if isinstance(entry, CatchUp):
        assert ask
        take(table, doubts.caught_up(history, ask))
        return _pegs_moved(state, table.state, "The rest of the play is skipped.")
    if isinstance(entry, Call):
        if ask is None or _is_for_the_card(entry, state, ask):
            claimed = corrections.with_claim(history, entry.points)
            said = take(table, claimed, len(claimed.steps))
            return said + (standing_lines(claimed.state) if claimed.state.winner is None else [])
        entry = Show(crib=what_is_due(state).what == "crib", claim=entry.points)
    if isinstance(entry, Rematch):
        was = history.since(request.replaces)[0].entry if request.replaces else None
        date = was.date if isinstance(was, Rematch) else table.clock()
        entry = replace(entry, date=entry.date or date)
    if request.replaces:
        if ask and isinstance(entry, Show):
            entry = doubts.with_suits_and_claim(entry, history.before(request.replaces).state, ask)
        return rewrite(table, request.replaces, entry)
    try:
        plain = history.then(entry)  # what will be refused is refused before anything is asked
    except NotTheCardsLaid as refusal:
        assert isinstance(entry, Show)
        return _mended(table, entry, refusal, ask)
    except DealUnderWay:
        assert isinstance(entry, SetDealer)
        return _take_corrected(table, *corrections.dealt_by(history, entry.seat, ask))
    return _asked_about(table, entry, request, ask) if ask else take(table, plain)


def _asked_about(table: Table, entry: Entry, request: Request, ask: Ask) -> list[Line]:
    """Take an entry that the game allows, once any doubt about what it means is settled."""
    history, state = table.history, table.state
    if isinstance(entry, Show):
        return take(table, doubts.with_count(history, entry, ask))
    sure = table.by_keys and isinstance(entry, Lay)
    if not sure and (instead := doubts.second_thoughts(entry, state, ask)):
        table.drop_question()
        return [line(f"Nothing is entered. {instead}")]
    if isinstance(entry, Lay):
        entry = doubts.with_gos(entry, state, ask, always=table.by_keys)
    elif isinstance(entry, Points) and request.how != "worded":
        by_cards = table.by_keys or kept_by_cards(state)
        if by_cards or (by_cards is None and request.how == "bare"):
            entry = doubts.points_or_card(entry, state, ask)
    after = history.then(entry)
    if isinstance(entry, Lay) and not table.by_keys and after.state.winner is not None:
        return _won_in_the_play(table, after, ask)
    return take(table, after)


def _take_corrected(table: Table, history: History, done: str) -> list[Line]:
    """Make a correction. Cards keyed for a count stay, or join the play if it now isn't over."""
    before, cards = table.state, table.keyed.cards
    table.change(history, f"the correction ({done[0].lower()}{done[1:]})")
    due = what_is_due(history.state, every_card=True).what
    if due == what_is_due(before, every_card=True).what:
        table.hold(Keyed(cards))
    elif due == "card":
        table.hold(Keyed(waiting="".join(str(card).lower() for card in cards)))
    return _pegs_moved(before, history.state, f"{done}.")


def _pegs_moved(before: State, after: State, done: str) -> list[Line]:
    result = result_lines(after) if after.winner is not None else []
    return [line(f"{done} ", ("strong", _peg_moves(before, after))), *result]


def _peg_moves(before: State, after: State) -> str:
    moves = peg_moves(before.rules, before.pegs, after.pegs)
    return f"Pegs move: {moves}." if moves else "No pegs move."


def _go_mistaken(typed: State, true: State) -> str:
    cards = (true.deal.play.laid[at] for at in corrections.changing_hands(typed, true))
    moves = ", ".join(f"the {laid.card.face} was {laid.player}'s" for laid in cards)
    return f"Then a go was mistaken: {moves}."


def _won_in_the_play(table: Table, won: History, ask: Ask) -> list[Line]:
    """Take a winning card, after asking about any earlier card that decides whose it is."""
    earlier, last, asked = table.state.deal.play.laid, len(won.state.deal.play.laid) - 1, set()
    for true in corrections.other_plays(won):
        moved, play = corrections.changing_hands(won.state, true.state), true.state.deal.play
        at, matters = moved[0], last in moved or len(play.laid) <= last
        go_added = any(go.after == at and go not in won.state.deal.play.gos for go in play.gos)
        if matters and go_added and at < len(earlier) and at not in asked:
            asked.add(at)
            name, card, count = earlier[at].player, earlier[at].card, earlier[at - 1].count
            how = f"At {count}: press y if {name} laid the {card.face}, or n if {name} said go."
            if not ask(
                "fact", f"{name}'s {card.face}", how, ["The game hangs on an earlier card."]
            ):
                table.change(true, "the mended play")
                return [line(_go_mistaken(won.state, true.state)), *step_lines(true.steps.last)]
    return take(table, won)


def _is_for_the_card(call: Call, state: State, ask: Ask) -> bool:
    """Return whether a claim is for the last card. After the play, it may be for the first hand."""
    if state.winner is not None or what_is_due(state).what not in ("hand", "crib"):
        return True
    if not isinstance(state.last_entry, Lay) or call.points >= state.deal.play.laid[-1].points:
        return False
    last, how = (
        state.deal.play.laid[-1],
        "Press y if that claim is for the card, or n for the hand.",
    )
    return bool(ask("slip", f"For {last.player}'s {last.card.face}", how))


def _mended(table: Table, hand: Show, refusal: NotTheCardsLaid, ask: Ask | None) -> list[Line]:
    """Offer each mistaken go that explains a hand which isn't the one laid, or else refuse it."""
    typed, seat = table.history, table.state.uncounted[0]
    others = corrections.other_plays(typed)
    fitting = [o for o in others if not cards_not_laid(o.state.deal.play.laid_by(seat), hand.cards)]
    if ask is None:
        if fitting and (fix := _fix_line(typed, fitting[0])):
            raise Illegal(f"{refusal.cause} If a go was forgotten, type: {fix}")
        raise refusal
    for true in fitting[:_MOST_MENDS]:
        details = [_go_mistaken(typed.state, true.state), _peg_moves(typed.state, true.state)]
        if ask("slip", "Mend the play", "Press y to mend it and peg the hand.", details):
            whole = true if true.state.winner is not None else doubts.with_count(true, hand, ask)
            table.change(whole, f"the mended play, and {logged(whole.steps.last)}")
            said = step_lines(whole.steps.last, by_keys=table.by_keys)
            return [line("The play is mended."), *said]
    table.drop_question()
    wrong = faces(cards_not_laid(refusal.laid, hand.cards))
    right = faces(cards_not_laid(hand.cards, refusal.laid))
    mend = "Press Left to select a wrong card, and then the right one's key."
    if not table.by_keys:
        mend = 'To change a card, type "keys" and press Left. For the crib, type "crib" first.'
    raise Illegal(
        f"That doesn't match {refusal.player}'s hand: the play has {wrong} where this has "
        f"{right}. {mend}"
    )


def _fix_line(typed: History, true: History) -> str | None:
    """Return the one `fix` that turns one history into the other, if one does."""
    steps = enumerate(zip(typed.steps, true.steps, strict=False), 1)
    changed = [(at, now.entry) for at, (was, now) in steps if was.entry != now.entry]
    if len(changed) != 1 or len(typed.steps) != len(true.steps):
        return None
    return f"fix {changed[0][0]} {write_entry(changed[0][1], typed.rules.players)}"


def rewrite(table: Table, number: int, entry: Entry | None) -> list[Line]:
    """Replace or drop an entry, and tell of every later one whose points change with it."""
    old, players = table.history, table.state.rules.players
    try:
        new = old.rewritten(number, entry)
    except NoLongerFits as misfit:
        written = write_entry(old.since(misfit.number)[0].entry, players)
        raise NoLongerFits(misfit.number, misfit.later, written) from None
    table.change(new, f"{'drop' if entry is None else 'fix'} {number}")
    (was, *later), now = old.since(number), new.since(number)
    if entry is None:
        lines = [line(f"Dropped entry {number}: {logged(was)}")]
    else:
        lines = [line(f"Entry {number} was {logged(was)}, and is now {logged(now.pop(0))}")]
    for at, (before, after) in enumerate(
        zip(later, now, strict=True), number + (entry is not None)
    ):
        if before.events is not after.events and before.points != after.points:
            pegs, pegged = write_points(after.points, players), write_points(before.points, players)
            lines.append(line(f"Entry {at} now pegs {pegs}, not {pegged}.", style="alert"))
    return [*lines, *standing_lines(new.state)]
