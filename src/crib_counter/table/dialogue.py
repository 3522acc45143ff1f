"""A line in, a reply out: a command, the answer to a question, or a request."""

from difflib import get_close_matches

from crib_counter.errors import Ambiguous, CribError, FileProblem, Unreadable
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Rematch, Show
from crib_counter.game.refusals import GameOver
from crib_counter.game.state import State
from crib_counter.notation.names import UnknownPlayer, full_name
from crib_counter.notation.words import JOINING_WORDS, NUMBERS, RANKS, SUITS, read_number
from crib_counter.record.contents import is_marker
from crib_counter.record.grammar import PEGGED, WORDS, check_bare, first_word, read_line
from crib_counter.record.textfile import split_comment
from crib_counter.render.lines import line
from crib_counter.table.commands import COMMANDS, by_keys, split_command
from crib_counter.table.phrases import NotTaken
from crib_counter.table.questions import Call
from crib_counter.table.reader import is_word, read
from crib_counter.table.requests import enter, take
from crib_counter.table.table import Position, Reply, Table
from crib_counter.text import quoted
from crib_counter.wording.game import next_text
from crib_counter.wording.refusals import worded

_ANSWERS = {"y": 1, "yes": 1, "yeah": 1, "yep": 1, "n": 0, "no": 0, "nope": 0}
_CARD_WORDS = {*RANKS, *SUITS, *JOINING_WORDS, "of", "go", "x", "claim", "nobs", "flush", "cut"}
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
    return Reply([line(worded(error, "table"), style="alert")], "refused")


def understands(position: Position, text: str) -> bool:
    """Whether the line would mean something there, though it might still be refused."""
    command, _ = split_command(text, position.history)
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
    command, rest = split_command(text, table.history)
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


def explained(error: CribError, text: str, table: Table) -> CribError:
    """A line that may never have been meant as cards isn't explained as cards."""
    state = table.state
    about_reading = isinstance(error, Unreadable | Ambiguous) or is_word(text)
    if not about_reading or isinstance(error, NotTaken | UnknownPlayer | GameOver | FileProblem):
        return error
    if split_command(text, table.history)[0]:
        return error
    name, strange = _name_in(text, state), list(filter(_is_strange, text.split()))
    if name is not None and (isinstance(error, Unreadable) or strange[1:]):
        guess = f" A name goes with points or a card: {name} 8, {name}: 4D, {name}: go."
    elif name is None and strange:
        near = get_close_matches(
            strange[0].lower(), [each.word for each in COMMANDS], 1, cutoff=0.7
        )
        guess = f" Did you mean {near[0]}?" if near else ""
    else:
        return error
    due = next_text(state, what_is_due(state, table.by_keys))
    return Unreadable(f"{quoted(text)} isn't understood.{guess} {due} help lists what to type.")


def _is_strange(word: str) -> bool:
    """What is short and starts with a rank, such as KX, is only a mistyped card."""
    word = word.lower()
    if not word.isalpha() or word in _CARD_WORDS:
        return False
    return is_word(word) or word[0] not in RANKS


def _name_in(text: str, state: State) -> str | None:
    players = state.rules.players
    seats = (full_name(word.removesuffix("'s"), players) for word in (text, *text.split()))
    return next((players[seat] for seat in seats if seat is not None and ":" not in text), None)
