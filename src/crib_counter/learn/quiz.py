"""Putting questions to a learner and marking the answers, and the drill that is made of them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle
from random import Random, randrange
from time import monotonic
from typing import Literal, NamedTuple

from crib_counter.cards import PACK, faces
from crib_counter.display.calls import spoken_card
from crib_counter.display.hand import hand_heading, item_rows, spoken_count, verdict_line
from crib_counter.display.lines import BLANK, Line, indented, line
from crib_counter.display.output import show
from crib_counter.display.terminal import ask_until
from crib_counter.disputes.mistakes import facts, play_mistakes
from crib_counter.disputes.verdicts import reason_lines
from crib_counter.errors import Unreadable
from crib_counter.files import Lines
from crib_counter.game.claims import Claim, points_meant
from crib_counter.notation.words import read_number, without
from crib_counter.rules import SIX_CARD, THIRTY_ONE
from crib_counter.scoring.lay import count_of
from crib_counter.scoring.play import Laid, Move, Play, make_moves
from crib_counter.scoring.show import HandScore, score_hand
from crib_counter.text import listed, tidy

Exercise = HandScore | Sequence[Laid]  # a hand, or one count of the play up to the card asked about
ANSWERING = 'Answer with a number, or press Enter to be told. "hint" gives a clue, and q stops.'
_PADDING = ("it's", "its", "it", "is", "i", "have", "points", "point", "pts")  # "I have 8 points"
# What a hint says to look for, by the kind of thing that scores.
_SOUGHT = {
    "fifteen": "cards that add up to 15",
    "pair": "cards of the same rank",
    "run": "ranks in a row, in any order",
    "flush": "cards of one suit",
    "nobs": "the jack of the starter's suit",
    "thirty_one": "the highest count",
    "go": "the go",
    "last_card": "the last card",
}


class QuizQuestion(NamedTuple):
    """A question whose answer is a number, with the working that is shown after a miss."""

    posed: list[Line]
    answer: int
    hint: str
    working: list[Line]
    exercise: Exercise | None = None  # the cards, if the question asks for their points


def points_question(exercise: Exercise) -> QuizQuestion:
    """Return the question of what a hand scores, or what the latest card of a play does."""
    if isinstance(exercise, HandScore):
        items, points, the_count = exercise.items, exercise.total, ""
        posed = hand_heading(exercise)
        working = [*item_rows(exercise), *indented([line(spoken_count(exercise))])]
    else:
        *before, last = exercise
        items, points, the_count = last.items, last.points, f"The count is {last.count}. "
        laid = faces(each.card for each in before)
        posed = line(("quiet", "Laid so far  "), laid, ("quiet", "    Next card  "), last.card.face)
        working = indented([line(f"{last.card.face}, {spoken_card(last.count, last.items)}")])
    sought = listed(dict.fromkeys(_SOUGHT[item.kind] for item in items))
    hint = f"Look for {sought}." if items else "Look closely: there may be nothing to score."
    return QuizQuestion([posed], points, the_count + hint, working, exercise)


def put_question(question: QuizQuestion, answers: Lines) -> bool | None:
    """Ask a question and reply to the answer. Return whether it was right, or None if skipped.

    EOFError is raised when the learner stops.
    """
    show(question.posed)
    prompt = "Points? " if question.exercise else "Answer? "
    aids = {"hint": [question.hint], "help": [ANSWERING, "For all that scores: crib rules points"]}
    while isinstance(said := ask_until(prompt, _read_answer, answers), str):
        show(map(line, aids[said]))
    if said is None:
        show([line(f"It is {question.answer}.", style="strong"), *question.working])
        return None
    meant = points_meant(said) if question.exercise else said  # 19 points means none
    if meant == question.answer:
        show([line(f"Correct: it is {question.answer}.", style="good")])
        return True
    if question.exercise:
        claim = Claim(question.exercise, said)
        show([verdict_line(claim), *question.working, *reason_lines(claim)])
    else:
        show([line(f"It is {question.answer}, not {said}.", style="alert"), *question.working])
    return False


def _read_answer(typed: str) -> int | Literal["hint", "help"] | None:
    """Return the number that was typed, or "hint" or "help", or None to be told the answer."""
    text = tidy(typed).lower().rstrip(".!")
    if text in ("q", "quit", "exit", "stop"):
        raise EOFError
    if text in ("", "s", "skip", "pass", "next"):
        return None
    if text in ("h", "hint", "clue"):
        return "hint"
    if text in ("help", "?"):
        return "help"
    number = read_number(without(_PADDING, text))
    if number is None or number >= 100:
        raise Unreadable(ANSWERING)
    return number


def give_drill(answers: Lines, length: int, seed: int | None) -> None:
    """Ask for the points of `length` exercises, and then give the learner's accuracy and pace."""
    seed = randrange(10_000) if seed is None else seed
    show([line(f"Give the points for each. {ANSWERING}", style="quiet")])
    marks: list[bool] = []
    seconds = 0.0
    with suppress(KeyboardInterrupt, EOFError):
        for number, exercise in zip(range(1, length + 1), exercises(seed), strict=False):
            show([BLANK, line(f"{number} of {length}", style="quiet")])
            began = monotonic()
            if (right := put_question(points_question(exercise), answers)) is not None:
                seconds += monotonic() - began
                marks.append(right)
    summary = "Nothing was answered."
    if marks:
        asked, correct = len(marks), marks.count(True)
        accuracy = f"{correct} of {asked} right ({correct / asked:.0%})"
        summary = f"{accuracy}, at {seconds / asked:.1f} seconds each."
    show([BLANK, line(summary, style="strong"), line(f"Again: crib drill --seed {seed}")])


def exercises(seed: int) -> Iterator[Exercise]:
    """Yield hands, cribs and plays without end. The same seed always gives the same ones."""
    chance = Random(seed)
    for kind in cycle(("hand", "play", "hand", "crib", "play")):
        if kind == "play":
            yield _random_play(chance)
        else:
            *hand, starter = chance.sample(PACK, SIX_CARD.kept + 1)
            yield score_hand(hand, starter, crib=kind == "crib")


def _random_play(chance: Random) -> Sequence[Laid]:
    """Return a few cards of one count, of which the last either scores or looks as if it might."""
    length, must_score = chance.randint(3, 5), chance.random() < 0.7
    while True:
        cards = chance.sample(PACK, length)
        if count_of(cards) > THIRTY_ONE:
            continue
        play, _ = make_moves(Play(("Pone", "Dealer"), SIX_CARD, turn=0), map(Move, cards))
        if must_score and play.laid[-1].points:
            return play.laid
        if not must_score and facts(play_mistakes(play.laid)):
            return play.laid
