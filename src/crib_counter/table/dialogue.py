"""A line in, a reply out: a command, the answer to a question, or a request."""

from crib_counter.display.lines import line
from crib_counter.errors import CribError
from crib_counter.files import split_comment
from crib_counter.game.entries import Rematch, Show
from crib_counter.notation.words import NUMBERS, read_number
from crib_counter.record.contents import is_marker
from crib_counter.record.grammar import PEGGED, WORDS, check_bare, first_word, read_line
from crib_counter.table.commands import by_keys, split_command
from crib_counter.table.phrases import NotTaken
from crib_counter.table.questions import Call
from crib_counter.table.reader import read
from crib_counter.table.requests import enter, take
from crib_counter.table.table import Position, Reply, Table
from crib_counter.table.unclear import explained

_ANSWERS = {"y": 1, "yes": 1, "yeah": 1, "yep": 1, "n": 0, "no": 0, "nope": 0}
_NOBS = {"nob": 1, "nobs": 1, "no nob": 0, "no nobs": 0}


def say(table: Table, typed: str) -> Reply:
    """Never raises for what is typed, or for a failed save: the reply is then a refusal."""
    text = ""
    try:
        text, comment = split_comment(typed)
        if comment and not is_marker(comment):
            table.comments += ((len(table.history.steps), comment),)
        reply = _reply(table, text)
        table.move_to(table.position)  # saves a comment that came with no change
    except CribError as error:
        table.comments = table.record.comments
        return refused(explained(error, text, table))
    return reply


def refused(error: CribError) -> Reply:
    return Reply([line(error.told_at("table"), style="alert")], "refused")


def understands(position: Position, text: str) -> bool:
    """Whether the line would mean something there, though it might still be refused."""
    command, _ = split_command(text, position.history, True)
    question = position.question
    if (command and command.run) or (question and _answer(position, text) is not None):
        return True
    try:
        return (not question or question.kind == "slip") and bool(
            read(text, position.history, True)
        )
    except CribError as error:
        return (
            isinstance(error, NotTaken) or first_word(text)[0] in WORDS or text.lower() in NUMBERS
        )


def offers_keys(table: Table) -> bool:
    """At a new game's first prompt, Enter starts one key a card."""
    new = isinstance(table.state.last_entry, Rematch | None)
    return new and table.on_screen and not table.by_keys and not table.question


def _reply(table: Table, text: str) -> Reply:
    command, rest = split_command(text, table.history, table.at_terminal)
    if command and command.run:
        if command.takes == "nothing":
            check_bare(command.word, rest)
        return command.run(table, rest)
    if question := table.question:
        if (answer := _answer(table.position, text)) is not None:
            return enter(table, question.request, (*question.answers, answer))
        if question.kind != "slip" or not text:
            how = "the number claimed" if question.kind == "claim" else "y or n"
            raise NotTaken(f"Answer first, with {how}. undo goes back.")
    if not text and offers_keys(table):
        return by_keys(table, "")
    if command and not rest:
        text = command.word  # however it was worded
    if PEGGED in text:
        return Reply(take(table, table.history.then(*read_line(text, table.state))))
    request = read(text, table.history, table.at_terminal)
    return enter(table, request) if request else Reply([])


def _answer(position: Position, text: str) -> int | None:
    question = position.question
    assert question is not None
    if question.kind != "claim":
        return (_ANSWERS | _NOBS if question.prompt.startswith("nobs") else _ANSWERS).get(
            text.lower()
        )
    if (number := read_number(text)) is not None:
        return number
    try:
        request = read(text, position.history, at_terminal=False)
    except CribError:
        return None
    match request and request.entry:
        case Call(points) | Show(claim=points):
            return points
    return None
