"""The questions that a terminal asks about a doubt, a count or a likely slip.

A request is settled from its start each time, with the answers so far. It stops at the first
question that has no answer yet, so nothing is taken until they all have one.
"""

from collections.abc import Sequence
from dataclasses import replace

from crib_counter.cards import TEN, Card, faces
from crib_counter.display.hand import hand_cards
from crib_counter.display.lines import clipped
from crib_counter.errors import Illegal
from crib_counter.game.apply import counted_by
from crib_counter.game.doubts import could_decide, is_relied_on
from crib_counter.game.draft import Draft, likeliest
from crib_counter.game.draft_edits import with_answer
from crib_counter.game.due import kept_by_cards, what_is_due
from crib_counter.game.entries import Cut, Entry, Lay, Points, Show
from crib_counter.game.history import History
from crib_counter.game.readings import Reading, doubtful_places
from crib_counter.game.state import Pegs, State, whose
from crib_counter.scoring.play import Move
from crib_counter.table.position import Answers, Question, QuestionKind, Request, SayWhoLaid

NOBS_QUESTION = "Is the jack of the starter's suit?"
NAME_IN_PROMPT = 12  # columns that a prompt gives to a player's name


class Unanswered(Exception):
    """A request has stopped at this question."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Ask:
    """A function that gives a request's answers in turn, and raises Unanswered after the last."""

    def __init__(self, request: Request, answers: Answers) -> None:
        self._request, self._answers, self._left = request, answers, iter(answers)

    def __call__(
        self,
        kind: QuestionKind,
        prompt: str,
        subject: str,
        details: Sequence[str] = (),
        counted_from: tuple[Pegs, ...] | None = None,
    ) -> int:
        answer = next(self._left, None)
        if answer is None:
            request, answers = self._request, self._answers
            raise Unanswered(
                Question(kind, prompt, subject, request, answers, details, counted_from)
            )
        return answer


def who_laid_question(readings: Sequence[Reading]) -> Question:
    """Return the question about the earliest doubtful card."""
    *_, before, laid = readings[0].play.laid[: doubtful_places(readings)[0] + 1]
    name, card = laid.player, laid.card.face
    when = f"After the {before.card.face}, at {before.count}"
    how = f"{when}: press y if {name} laid the {card}, or n if {name} said go."
    return Question("fact", f"{name}'s {card}", how, Request(SayWhoLaid()))


def with_first_doubt_asked(draft: Draft, readings: Sequence[Reading], ask: Ask) -> Draft:
    """Ask who laid the earliest doubtful card, and return the draft with the answer in it."""
    question = who_laid_question(readings)
    in_turn = ask(question.kind, question.prompt, question.subject)
    return with_answer(draft, readings, bool(in_turn))


def settled(draft: Draft, ask: Ask | None, wholly: bool = False) -> tuple[Draft, list[Reading]]:
    """Return a draft and its readings, after asking about any doubt that can't wait.

    With `wholly`, no doubt can wait.
    """
    while doubtful_places(readings := likeliest(draft)):
        if not (wholly or is_relied_on(draft, readings) or could_decide(draft, readings)):
            break
        if ask is None:
            raise Illegal(
                f"It is in doubt whether that was {who_laid_question(readings).prompt}. "
                "Give the next hand with its cards, or resume the game at a terminal."
            )
        draft = with_first_doubt_asked(draft, readings, ask)
    return draft, readings


def points_or_card(entry: Points, state: State, ask: Ask) -> Entry:
    """Return what "ann 7" means. When it is Ann's turn to lay, it may be her card."""
    if what_is_due(state, every_card=True) != ("card", entry.seat) or not 1 < entry.points <= TEN:
        return entry
    name, card = clipped(state.rules.players[entry.seat], NAME_IN_PROMPT), Card(entry.points)
    prompt = f"Is that {name} laying {'an' if card.rank == 8 else 'a'} {card.face}"
    either = f"y lays the card, and n pegs {entry.points} points."
    return Lay((Move(card),)) if ask("slip", prompt, either) else entry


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
        size, name = len(count.score.hand), clipped(state.rules.players[count.seat], NAME_IN_PROMPT)
        if ask("fact", f"{name}'s flush: starter's suit too", subject):
            size += 1
        entry = replace(entry, words=entry.words._replace(flush_of=size))
    if state.rules.claims_count and entry.claim is None:
        entry = replace(entry, claim=ask("claim", "Points claimed", subject))
    count = counted_by(entry, state) or count
    if count.score and count.score.nobs_possible and count.points == count.score.total:
        nobs = ask("nobs", "nobs", f"{subject}. {NOBS_QUESTION}")
        entry = replace(entry, words=entry.words._replace(nobs=bool(nobs)))
    return entry
