"""The reply to a typed line, which is a command, the answer to a question, or a request.

A line that isn't understood is told that nothing has changed, what is due, and the way back. It is
never offered points for a player, because crib can't know whose they were.
"""

from difflib import get_close_matches

from crib_counter.display.lines import line
from crib_counter.errors import Ambiguous, CribError, Illegal, Unreadable
from crib_counter.files import split_comment
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Cut, Lay, Rematch, Show
from crib_counter.notation.names import UnknownPlayer, folded
from crib_counter.notation.words import read_number
from crib_counter.record.contents import is_marker
from crib_counter.record.grammar import PEGGED, WORDS, check_bare, first_word, read_line
from crib_counter.table.commands import COMMANDS, by_keys, split_command
from crib_counter.table.phrases import NotTaken
from crib_counter.table.reader import read
from crib_counter.table.requests import enter, take
from crib_counter.table.scoreboard import due_text
from crib_counter.table.table import Call, Comment, Position, Reply, Request, Table
from crib_counter.text import pattern, quoted

_ANSWERS = {"y": 1, "yes": 1, "yeah": 1, "yep": 1, "n": 0, "no": 0, "nope": 0}
_NOBS = {"nob": 1, "nobs": 1, "no nob": 0, "no nobs": 0}
_WORD = pattern(r"[^\W\d_]{3,}")


def say(table: Table, typed: str) -> Reply:
    """Return the reply to a line. Bad input, or a failed save, gives a refusal and never raises."""
    text, comments = "", table.comments
    try:
        text, comment = split_comment(typed)
        if comment and not is_marker(comment):
            attached = bool(text) and not _is_a_command(table.position, text)
            table.comments += (Comment(len(table.history.steps), comment, attached),)
        reply = _reply(table, text)
        table.move_to(table.position)  # saves a comment that came with no change
    except CribError as error:
        table.comments = comments
        return refused(explained(error, text, table))
    return reply


def refused(error: CribError) -> Reply:
    return Reply([line(error.told_at("table"), style="alert")], "refused")


def answered(table: Table, answer: int) -> Reply:
    """Answer the open question. Any keys that were waiting for the answer are still held."""
    question, waiting = table.question, table.keyed.waiting
    assert question
    reply = enter(table, question.request, (*question.answers, answer))
    if waiting and not table.question:
        table.hold(table.keyed._replace(waiting=table.keyed.waiting + waiting))
    return reply


def understands(position: Position, text: str) -> bool:
    """Return whether a line would mean something there, though it might still be refused."""
    question = position.question
    if _is_a_command(position, text) or _answer(position, text) is not None:
        return True
    try:
        is_open = question is None or question.kind == "slip"
        return is_open and read(text, position.history, at_terminal=True) is not None
    except CribError as error:
        return isinstance(error, NotTaken) or first_word(text)[0] in WORDS


def offers_keys(table: Table) -> bool:
    """Return whether Enter starts one key a card, as it does at a new game's first prompt."""
    new = isinstance(table.state.last_entry, Rematch | None)
    return new and table.on_screen and not table.by_keys and not table.question


def request_in(table: Table, text: str) -> Request | None:
    """Return what a line asks for. At one key a card, a card typed at the cut is the starter."""
    request = read(text, table.history, table.at_terminal)
    at_cut = table.by_keys and what_is_due(table.state, every_card=True).what == "cut"
    if not (at_cut and request and isinstance(request.entry, Lay)):
        return request
    first, *others = request.entry.moves
    if others or isinstance(first.what, str):
        raise Illegal("The cut comes first. Key the starter by itself, and then the play.")
    return Request(Cut(first.what))


def _is_a_command(position: Position, text: str) -> bool:
    command, _ = split_command(text, position.history)
    return bool(command and command.run)


def _reply(table: Table, text: str) -> Reply:
    command, rest = split_command(text, table.history, table.at_terminal)
    if command and command.run:
        if command.takes == "nothing":
            check_bare(command.word, rest)
        return command.run(table, rest)
    if question := table.question:
        if (answer := _answer(table.position, text)) is not None:
            return answered(table, answer)
        if question.kind != "slip" or not text:
            how = "a number of points" if question.takes_a_number else "y or n"
            raise NotTaken(f'Answer first, with {how}; or type "undo" to drop the question.')
    if not text and offers_keys(table):
        return by_keys(table, "")
    if command and not rest:
        text = command.word  # however it was worded
    if PEGGED in text:
        return Reply(take(table, table.history.then(*read_line(text, table.state))))
    request = request_in(table, text)
    return enter(table, request) if request else Reply([])


def _answer(position: Position, text: str) -> int | None:
    """Return the answer that a line gives to the open question, if it gives one."""
    if not (question := position.question):
        return None
    if not question.takes_a_number:
        return (_ANSWERS | _NOBS if question.kind == "nobs" else _ANSWERS).get(text.lower())
    if (number := read_number(text)) is not None:
        return number
    try:
        request = read(text, position.history, at_terminal=False)
    except CribError:
        return None
    match request and request.entry:
        case Call(points) | Show(claim=points) if question.kind == "claim":
            return points
    return None


def explained(error: CribError, text: str, table: Table) -> CribError:
    """Return the refusal to show for a typed line.

    A line that was understood keeps its own refusal, and so does a command. The reason why any
    other line failed as cards is given only if it holds no word: it helps for "4x", but not for
    "tea break".
    """
    command, _ = split_command(text, table.history, table.at_terminal)
    if not isinstance(error, Unreadable | Ambiguous) or command:
        return error
    words, names = _WORD.findall(text), folded(" ".join(table.state.rules.players))
    if isinstance(error, Ambiguous) and all(folded(word) in names for word in words):
        return error  # it offers each thing that the line could mean
    cause = error.told_at("table")
    if words and not isinstance(error, UnknownPlayer):
        near = get_close_matches(text.lower(), [each.word for each in COMMANDS], 1, cutoff=0.75)
        guess = f' Did you mean "{near[0]}"?' if near and words == [text] else ""
        cause = f"{quoted(text)} isn't understood.{guess}"
    mend = f"{due_text(table, 'how')} {due_text(table, 'back')}"
    return Unreadable(f"{cause} Nothing has changed. {mend}")
