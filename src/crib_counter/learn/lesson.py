"""The lesson for someone who has never played. Its words and cards are in lesson.toml."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from crib_counter.api import score_play
from crib_counter.data import data_toml
from crib_counter.display.board import board_lines, streets
from crib_counter.display.lines import BLANK, Line, indented, line
from crib_counter.display.output import show
from crib_counter.files import Lines
from crib_counter.game.history import History
from crib_counter.game.state import Pegs
from crib_counter.learn.quiz import ANSWERING, QuizQuestion, points_question, put_question
from crib_counter.rulebook.answers import captioned_lines, example_hand
from crib_counter.rulebook.topics import Example
from crib_counter.rules import Rules
from crib_counter.scoring.play import Laid, last_count

_NEXT = (("Practise counting", "crib drill"), ("Play, with real cards", "crib game Ann Bob"))


def give_lesson(answers: Lines, width: int) -> None:
    """Show each screen and ask its questions, until the lesson ends or the learner stops."""
    screens = data_toml("learn/lesson.toml")
    show([line(ANSWERING, style="quiet"), BLANK])
    with suppress(KeyboardInterrupt, EOFError):
        for number, (title, screen) in enumerate(screens.items(), 1):
            heading = line(("strong", title), ("quiet", f"  {number} of {len(screens)}"))
            show([heading, *_teaching_lines(screen, width)])
            for question in screen.get("questions", ()):
                put_question(_question(**question), answers)
                show([BLANK])
    show([line(f"{job}: ", ("strong", command)) for job, command in _NEXT])


def _teaching_lines(screen: dict[str, Any], width: int) -> list[Line]:
    """Return what a screen says and shows before it asks anything."""
    lines = []
    for paragraph in screen["text"].splitlines():
        lines += [line(paragraph), BLANK]
    for example in screen.get("examples", ()):
        lines += captioned_lines(Example(**example))
    if "pegs" in screen:
        state = History.begin(Rules(("You", "Dealer"))).state
        state = replace(state, pegs=tuple(Pegs(*holes) for holes in screen["pegs"]))
        if fitting := streets(width):  # a very narrow window has room for no board
            lines += [*board_lines(state, fitting[0]), BLANK]
    return lines


def _question(ask: str, **fields: Any) -> QuizQuestion:
    """Return one of the file's questions. If it has cards, the scorer supplies the answer."""
    asked = line(ask, style="strong")
    if "cards" not in fields:
        working = indented([line(fields["working"])])
        return QuizQuestion([asked], fields["answer"], fields["hint"], working)
    example = Example(**fields)
    if example.kind == "play":
        laid = [event for event in score_play(example.cards).events if isinstance(event, Laid)]
        question = points_question(last_count(laid))
        asked = line(f"{ask} What does {laid[-1].card.face} score?", style="strong")
    else:
        question = points_question(example_hand(example))
    return question._replace(posed=[asked, *question.posed])
