"""The deal of the rulebook's basics, a screen at a time. Every rule is a topic's own text."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from crib_counter.api import score_play
from crib_counter.cards import faces
from crib_counter.display.board import board_lines, streets
from crib_counter.display.calls import call_of
from crib_counter.display.lines import BLANK, Line, indented, line
from crib_counter.game.history import History
from crib_counter.game.state import Pegs
from crib_counter.learn.quiz import QuizQuestion, points_question
from crib_counter.rulebook.answers import example_hand, table_lines
from crib_counter.rulebook.topics import topics
from crib_counter.rules import CRIB_SIZE, SIX_CARD, Rules
from crib_counter.scoring.lay import count_of
from crib_counter.scoring.play import Laid, last_count
from crib_counter.scoring.show import count_hand
from crib_counter.text import listed

BASICS, POINTS = topics()["basics"], topics()["points"]
_PLAY = score_play(BASICS.examples[0].cards)
_PONE, _DEALER, _CRIB = map(example_hand, BASICS.examples[1:])
_THROWN = _CRIB.hand[2:]  # by pone, who is the learner
_DEALT = (*_PONE.hand, *_THROWN)


class LessonPage(NamedTuple):
    title: str
    told: list[Line]
    questions: list[QuizQuestion]


def screens(width: int) -> list[LessonPage]:
    return [_board(width), _deal(), _throw(), _hand(), _cut(), *_play(), _show()]


def ending_lines(width: int) -> list[Line]:
    pegged = _PLAY.totals
    pone, dealer = pegged["Pone"] + _PONE.total, pegged["Dealer"] + _DEALER.total + _CRIB.total
    return [
        line(f"That is one deal: you have {pone}, and the dealer {dealer}.", style="strong"),
        *_drawn(Pegs(pone, pegged["Pone"]), Pegs(dealer, dealer - _CRIB.total), width),
        line("Now you deal, and have the crib."),
        _rule("winning"),
    ]


def _board(width: int) -> LessonPage:
    pegs, points = Pegs(20, back=12), 6
    after = pegs.moved_to(pegs.score + points).score
    question = _number(
        f"Your pegs are on {pegs.back} and {pegs.score}, and you score {points}. "
        "Which hole does the back peg go to?",
        after,
        "Count on from the front peg.",
        f"It leaps the front peg: {pegs.score} + {points} = {after}.",
    )
    told = [line(f"Two players race round the board to {SIX_CARD.target}."), *_rules("pegs")]
    return LessonPage("The board", [*told, *_drawn(pegs, Pegs(17, back=9), width)], [question])


def _deal() -> LessonPage:
    told = [*_rules("deal", "values"), line(f"You are pone, and are dealt {faces(_DEALT)}.")]
    cards = _DEALT[-3:]
    question = _number(
        f"What do {faces(cards)} add up to?",
        count_of(cards),
        "Face cards count ten, and the ace one.",
        f"{' + '.join(str(card.value) for card in cards)} = {count_of(cards)}.",
    )
    return LessonPage("The deal", told, [question])


def _throw() -> LessonPage:
    question = _number(
        "The dealer throws too. How many cards has the crib now?",
        CRIB_SIZE,
        "You both throw the same number.",
        f"Your {faces(_THROWN)}, and two that you don't see until the show.",
    )
    told = [*_rules("crib", "throwing tips"), line(f"You throw {faces(_THROWN)}.")]
    return LessonPage("The throw", told, [question])


def _hand() -> LessonPage:
    kept = points_question(count_hand(_PONE.hand, None))
    question = _asked(kept, "What are the four that you kept worth so far?")
    return LessonPage("Your hand", [*_rules("fifteens"), *_points_in("Show")[:3]], [question])


def _cut() -> LessonPage:
    gain = _PONE.total - count_hand(_PONE.hand, None).total
    new = [item.cards for item in _PONE.items if _PONE.starter in item.cards]
    question = _number(
        f"You hold {faces(_PONE.hand)}, and the starter is {faces(_PONE.cards[-1:])}. "
        "How many points does it add?",
        gain,
        "Look for a fifteen that uses the starter.",
        f"It makes a new fifteen: {listed(map(faces, new))}.",
    )
    return LessonPage("The cut", [_rule("starter card")], [question])


def _play() -> Iterator[LessonPage]:
    """Each card that scores is asked about, after the calls that led up to it."""
    questions: list[QuizQuestion] = []
    calls: list[Line] = []
    for at, event in enumerate(_PLAY.events):
        if isinstance(event, Laid) and event.points:
            laid = tuple(each for each in _PLAY.events[: at + 1] if isinstance(each, Laid))
            who = "You lay" if event.seat == 0 else "The dealer lays"
            count = faces(each.card for each in last_count(laid)[:-1])
            asked = line(f"{who} {event.card.face} on {count}. What does it score?", style="strong")
            questions.append(points_question(laid)._replace(posed=[*indented(calls), asked]))
            calls = []
        else:
            calls.append(line(call_of(event, _PLAY.play.players)))
    *first_count, last_card = questions
    yield LessonPage("The play", [*_rules("play"), *_points_in("Play")], first_count)
    yield LessonPage("The go", [_rule("go")], [last_card])


def _show() -> LessonPage:
    counts = {"your hand": _PONE, "the dealer's hand": _DEALER, "the dealer's crib": _CRIB}
    questions = [_asked(points_question(s), f"Count {whose}.") for whose, s in counts.items()]
    return LessonPage("The show", [*_rules("show"), *_points_in("Show")], questions)


def _rules(*names: str) -> list[Line]:
    return [each for name in names for each in (_rule(name), BLANK)]


def _rule(name: str) -> Line:
    return line(topics()[name].text)


def _points_in(part: str) -> list[Line]:
    at = POINTS.rows[0].index(part)
    return indented(table_lines([(row[0], row[at]) for row in POINTS.rows if row[at] != "-"]))


def _drawn(pone: Pegs, dealer: Pegs, width: int) -> list[Line]:
    state = History.begin(Rules(("You", "Dealer"), first_dealer=1)).state
    state = replace(state, pegs=(pone, dealer))
    return [row for street in streets(width)[:1] for row in board_lines(state, street)]


def _asked(question: QuizQuestion, text: str) -> QuizQuestion:
    return question._replace(posed=[line(text, style="strong"), *question.posed])


def _number(text: str, answer: int, hint: str, working: str) -> QuizQuestion:
    return QuizQuestion([line(text, style="strong")], answer, hint, indented([line(working)]))
