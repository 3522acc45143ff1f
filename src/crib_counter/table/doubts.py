"""The questions that a terminal asks about an entry, where a point hangs on the answer.

A request is settled from its start each time, with the answers so far. It stops at the first
question that has no answer yet, so nothing is taken until they all have one.
"""

from collections.abc import Sequence
from dataclasses import replace

from crib_counter.cards import TEN, Card, faces
from crib_counter.display.hand import hand_cards
from crib_counter.errors import Illegal
from crib_counter.game.apply import apply
from crib_counter.game.due import kept_by_cards, what_is_due
from crib_counter.game.entries import Cut, Entry, Lay, Points, Show
from crib_counter.game.events import Counted
from crib_counter.game.history import History
from crib_counter.game.state import Count, State, whose
from crib_counter.rules import ANY_CARD_FITS, BEST_HAND, GO_POINTS, THIRTY_ONE
from crib_counter.scoring.items import points_of
from crib_counter.scoring.lay import score_card
from crib_counter.scoring.play import GO, RESTART, Move, could_lay
from crib_counter.table.table import Answers, Question, QuestionKind, Request


class Unanswered(Exception):
    """A request has stopped at this question."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Ask:
    """A function that gives a request's answers in turn, and raises Unanswered after the last."""

    def __init__(self, request: Request, answers: Answers) -> None:
        self._request, self._answers, self._left = request, answers, iter(answers)

    def __call__(
        self, kind: QuestionKind, prompt: str, subject: str, details: Sequence[str] = ()
    ) -> int:
        answer = next(self._left, None)
        if answer is None:
            raise Unanswered(Question(kind, prompt, subject, details, self._request, self._answers))
        return answer


def points_or_card(entry: Points, state: State, ask: Ask) -> Entry:
    """Return what "ann 7" means. When it is Ann's turn to lay, it may be her card."""
    if what_is_due(state, every_card=True) != ("card", entry.seat) or not 1 < entry.points <= TEN:
        return entry
    name, card = state.rules.players[entry.seat], Card(entry.points)
    either = f"Press y if {name} laid the {card.face}, or n to peg {entry.points} points."
    return Lay((Move(card),)) if ask("slip", "A card", either) else entry


def second_thoughts(entry: Entry, state: State, ask: Ask) -> str:
    """Ask about a card or a cut that is likely a slip. If it was one, return what to do instead."""
    deal = state.deal
    if isinstance(entry, Cut) and deal.starter and deal.phase == "play":
        subject = f"The play isn't over, and its starter is {deal.starter.face}."
        if not ask("slip", "Start the next deal", subject):
            return 'To change the starter, type "keys", and press Left to select it.'
    if isinstance(entry, Lay) and kept_by_cards(state) is False:
        cards = faces(move.what for move in entry.moves if isinstance(move.what, Card))
        subject = f"That is read as cards, led by {deal.play.players[deal.play.turn]}: {cards}"
        if not ask("slip", "Start the play", subject):
            return 'For points, start with a name. For a hand, first type the cut: "cut 5h".'
    return ""


def with_gos(entry: Lay, state: State, ask: Ask, always: bool) -> Lay:
    """Add the gos that nobody typed. Unless `always`, ask only about a card that could win."""
    moves: list[Move] = []
    for move in entry.moves:
        if isinstance(move.what, Card) and move.seat is None:
            before = apply(state, Lay(tuple(moves))).state if moves else state
            if before.winner is None and (always or _could_win(move.what, before)):
                moves += gos_before(move.what, before, ask)
        moves.append(move)
    return Lay(tuple(moves))


def gos_before(card: Card, state: State, ask: Ask | None, asked: Sequence[int] = ()) -> list[Move]:
    """Return the gos that came before a card, asking whose it is if that is in doubt.

    If it has been `asked` about already, that lists its owner and then the others who were offered.
    """
    able = could_lay(state.deal.play, card)
    if asked and asked[0] in able and set(able) <= set(asked):
        return [Move(GO)] * able[asked[0]]
    for at, (seat, gos) in enumerate(able.items(), 1):
        name = state.rules.players[seat]
        how = f"Press y if {name} laid the {card.face}, or n if {name} said go."
        if ask is None or at == len(able) or ask("fact", f"{name}'s {card.face}", how):
            return [Move(GO)] * gos
    return []


def _could_win(card: Card, state: State) -> bool:
    """Return whether a card in doubt could win, by its points or by the go that it may earn."""
    play = state.deal.play
    worth = points_of(score_card((*play.on_table, card)))
    if play.count + card.value < THIRTY_ONE:
        worth += GO_POINTS
    return any(state.score_of(seat) + worth >= state.rules.target for seat in could_lay(play, card))


def with_count(history: History, entry: Show, ask: Ask | None) -> History:
    """Add a hand or crib. A crib's known hands go first, so that each can be asked about."""
    state = history.state
    if ask and entry.crib and state.deal.starter and state.known_uncounted == list(state.uncounted):
        for _ in state.uncounted:
            history = with_count(history, Show(), ask)
            if history.state.winner is not None:
                return history
    return history.then(with_suits_and_claim(entry, history.state, ask) if ask else entry)


def with_suits_and_claim(entry: Show, state: State, ask: Ask) -> Show:
    """Complete a count with what only the players know: a flush's size, the claim, and nobs."""
    count = counted_by(entry, state)
    if not (count and count.score):
        return entry
    subject = f"{whose(state, count.seat, count.crib)}: {hand_cards(count.score)}"
    if entry.words.flush and count.score.flushes_possible:
        size = len(count.score.hand) + ask("fact", "The starter's suit too", subject)
        entry = replace(entry, words=entry.words._replace(flush_of=size))
    if state.rules.claims_count and entry.claim is None:
        entry = replace(entry, claim=ask("claim", "Points claimed", subject))
    count = counted_by(entry, state) or count
    if count.score and count.score.nobs_possible and count.points == count.score.total:
        nobs = ask("nobs", "nobs", f"{subject}. Is the jack of the starter's suit?")
        entry = replace(entry, words=entry.words._replace(nobs=bool(nobs)))
    return entry


def counted_by(entry: Show, state: State) -> Count | None:
    """Return the count that an entry makes, or None if the game would be won before it."""
    counts = [event.counted for event in apply(state, entry).events if isinstance(event, Counted)]
    return counts[-1] if counts and counts[-1].crib == entry.crib else None


def caught_up(history: History, ask: Ask) -> History:
    """Give up on the play: peg what each player says was scored since the last card keyed."""
    state, rules, play = history.state, history.rules, history.state.deal.play
    if what_is_due(state, every_card=True).what != "card":
        raise Illegal("Tab skips the rest of the play, so it works between the cut and the show.")
    missed, since = [], f"the {play.laid[-1].card.face} was laid" if play.laid else "the cut"
    for seat in state.uncounted:
        name = rules.players[seat]
        points = ask("points", f"{name}'s points", f"What has {name} pegged since {since}?")
        if points > BEST_HAND:
            raise Illegal(f"{points} is too many for one play. Press Backspace, and key it again.")
        missed.append(Points(seat, points))
    entries: list[Entry] = [each for each in _in_order(missed, state, ask) if each.points]
    if play.variant.one_count and play.count > ANY_CARD_FITS:
        # Ending such a play pays its last card a point, which the players have allowed for.
        unpaid: list[Entry] = [Points(play.laid[-1].seat, -GO_POINTS), Lay((Move(RESTART),))]
        entries[:0] = unpaid if state.score_of(play.laid[-1].seat) else unpaid[::-1]
    for entry in (*entries, Points(state.deal.dealer, 0)):
        history = history.then(entry) if history.state.winner is None else history
    return history


def _in_order(missed: list[Points], state: State, ask: Ask) -> list[Points]:
    """Put the points of whoever went out last, and stop all others short of the game hole."""
    rules = state.rules
    needs = [rules.target - score for score in state.scores]
    gains = [sum(p.points for p in missed if rules.side_of(p.seat) == side) for side in rules.sides]
    out = [side for side in rules.sides if gains[side] >= needs[side]]
    why = "Those points take more than one side out, so their order decides the game."
    while len(out) > 1 and not ask("fact", f"Did {rules.side_name(out[0])} go out first", why):
        del out[0]
    ordered = []
    for each in sorted(missed, key=lambda each: rules.side_of(each.seat) in out[:1]):
        side = rules.side_of(each.seat)
        points = each.points if side in out[:1] else min(each.points, needs[side] - 1)
        needs[side] -= points
        ordered.append(Points(each.seat, points))
    return ordered
