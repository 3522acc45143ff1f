"""The questions that a terminal asks about a doubt, a count, a likely slip or a skipped play.

A request is settled from its start each time, with the answers so far. It stops at the first
question that has no answer yet, so nothing is taken until they all have one.
"""

from dataclasses import replace

from crib_counter.cards import TEN, Card, faces
from crib_counter.display.hand import hand_cards
from crib_counter.errors import Illegal
from crib_counter.game.apply import counted_by
from crib_counter.game.doubts import could_decide, is_relied_on
from crib_counter.game.draft import Draft, likeliest
from crib_counter.game.draft_edits import with_answer
from crib_counter.game.due import kept_by_cards, what_is_due
from crib_counter.game.entries import Cut, Entry, Lay, Points, Show, SkipPlay
from crib_counter.game.history import History
from crib_counter.game.readings import Reading, doubtful_places
from crib_counter.game.state import State, whose
from crib_counter.rules import BEST_HAND
from crib_counter.scoring.play import Move
from crib_counter.table.table import Ask, whose_card

NOBS_QUESTION = "Is the jack of the starter's suit?"


def settled(draft: Draft, ask: Ask | None, wholly: bool = False) -> tuple[Draft, list[Reading]]:
    """Return a draft and its readings, after asking about any doubt that can't wait."""
    while doubtful_places(readings := likeliest(draft)):
        if not (wholly or is_relied_on(draft, readings) or could_decide(draft, readings)):
            break
        _, prompt, how, *_ = whose_card(readings)
        if ask is None:
            raise Illegal(
                f"It is in doubt whether that was {prompt}. Give the next hand with its cards, "
                "or resume the game at a terminal."
            )
        draft = with_answer(draft, readings, bool(ask("fact", prompt, how)))
    return draft, readings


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
    suits_known = all(card and card.suit for card in (*count.score.hand, count.score.starter))
    if entry.words.flush and not (entry.words.flush_of or entry.crib or suits_known):
        size = len(count.score.hand) + ask("fact", "The starter's suit too", subject)
        entry = replace(entry, words=entry.words._replace(flush_of=size))
    if state.rules.claims_count and entry.claim is None:
        entry = replace(entry, claim=ask("claim", "Points claimed", subject))
    count = counted_by(entry, state) or count
    if count.score and count.score.nobs_possible and count.points == count.score.total:
        nobs = ask("nobs", "nobs", f"{subject}. {NOBS_QUESTION}")
        entry = replace(entry, words=entry.words._replace(nobs=bool(nobs)))
    return entry


def caught_up(history: History, ask: Ask) -> History:
    """Give up on the play: peg what each player says was scored since the last card keyed."""
    state, rules, play = history.state, history.rules, history.state.deal.play
    missed, since = [], f"the {play.laid[-1].card.face} was laid" if play.laid else "the cut"
    for seat in state.uncounted:
        name = rules.players[seat]
        points = ask("points", f"{name}'s points", f"What has {name} pegged since {since}?")
        if points > BEST_HAND:
            raise Illegal(f"{points} is too many for one play. Press Backspace, and key it again.")
        missed.append(Points(seat, points))
    entries: list[Entry] = [each for each in _in_order(missed, state, ask) if each.points]
    for entry in entries if state.deal.phase == "show" else (*entries, SkipPlay()):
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
