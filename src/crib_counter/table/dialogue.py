"""The reply to a typed line, which is a command, the answer to a question, or a request.

A line that isn't understood is told what is due, and the way back. It is never offered points
for a player, because crib can't know whose they were.
"""

from dataclasses import replace
from difflib import get_close_matches

from crib_counter.cards import Card
from crib_counter.display.lines import line
from crib_counter.disputes.sentences import is_sentence, read_sentence
from crib_counter.errors import Ambiguous, CribError, Illegal, Unreadable
from crib_counter.files import split_comment
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Cut, Lay, Rematch, Show
from crib_counter.notation.names import UnknownPlayer, folded
from crib_counter.notation.words import read_number
from crib_counter.record.contents import is_marker
from crib_counter.record.grammar import PEGGED, WORDS, check_bare, first_word, read_line
from crib_counter.table import pages
from crib_counter.table.commands import COMMANDS, by_keys, split_command
from crib_counter.table.next_steps import how_to_enter
from crib_counter.table.phrases import NotTaken
from crib_counter.table.reader import read
from crib_counter.table.requests import enter, take
from crib_counter.table.table import Call, Comment, Reply, Request, Table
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
            attached = bool(text) and not _is_a_command(table, text)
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
    question = table.question
    assert question
    return enter(table, question.request, (*question.answers, answer))


def understands(table: Table, text: str) -> bool:
    """Return whether a line would mean something, though it might still be refused.

    Letters that only happen to be several cards, as "ack of hearts" is, don't count.
    """
    if _is_a_command(table, text.rstrip("?") or text) or _answer(table, text) is not None:
        return True
    try:
        request = read(split_comment(text)[0], table.history)
    except CribError as error:
        return not isinstance(error, Unreadable) or first_word(text)[0] in WORDS
    if request and isinstance(request.entry, Lay) and text[0].isalpha() and ":" not in text:
        return sum(isinstance(move.what, Card) for move in request.entry.moves) < 2
    return request is not None


def offers_keys(table: Table) -> bool:
    """Return whether Enter starts one key a card, as it does at a new game's first prompt."""
    new = isinstance(table.state.last_entry, Rematch | None)
    return new and table.on_screen and not table.by_keys and not table.question


def request_in(table: Table, text: str) -> Request | None:
    """Return what a line asks for. At one key a card, a card typed at the cut is the starter."""
    request = read(text, table.history) if text or table.at_terminal else None
    show, held = request and request.entry, table.keyed.cards and table.ready_to_peg
    if request and held and isinstance(show, Show) and not (show.cards or request.replaces):
        return Request(replace(show, crib=held.crib, cards=held.cards))
    at_cut = table.by_keys and what_is_due(table.state, every_card=True).what == "cut"
    if not (at_cut and request and isinstance(request.entry, Lay)):
        return request
    first, *others = request.entry.moves
    if others or isinstance(first.what, str):
        raise Illegal("The cut comes first. Key the starter by itself, and then the play.")
    return Request(Cut(first.what))


def _is_a_command(table: Table, text: str) -> bool:
    command, _ = split_command(text, table.history)
    return bool(command and command.run)


def _reply(table: Table, text: str) -> Reply:
    command, rest = split_command(text, table.history)
    if command and command.run:
        if command.takes == "nothing":
            check_bare(command.word, rest)
        return command.run(table, rest)
    if question := table.question:
        if (answer := _answer(table, text)) is not None:
            return answered(table, answer)
        if question.kind not in ("slip", "hand") or not text:
            how = "a number of points" if question.takes_a_number else "y or n"
            raise NotTaken(f'Answer first, with {how}; or type "undo" to go back.')
    if not text and offers_keys(table):
        return by_keys(table, "")
    if command and not rest:
        text = command.word  # however it was worded
    if PEGGED in text and not (table.at_terminal and table.doubt):
        return Reply(take(table, table.history.then(*read_line(text, table.state))))
    try:
        request = request_in(table, text)
    except Unreadable:
        # A pipe is refused, for nobody would see that such a line had pegged nothing.
        if not (
            table.at_terminal
            and is_sentence(text)
            and read_sentence(text, table.state.rules.variant.kept).tellings
        ):
            raise
        page = pages.rules(table, text)
        return page._replace(lines=[line("Nothing is pegged.", style="quiet"), *page.lines])
    return enter(table, request) if request else Reply([])


def _answer(table: Table, text: str) -> int | None:
    """Return the answer that a line gives to the open question, if it gives one."""
    if not (question := table.question):
        return None
    if not question.takes_a_number:
        return (_ANSWERS | _NOBS if question.kind == "nobs" else _ANSWERS).get(text.lower())
    if (number := read_number(text)) is not None:
        return number
    try:
        request = read(text, table.history) if text else None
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
    command, _ = split_command(text, table.history)
    if not isinstance(error, Unreadable | Ambiguous) or command:
        return error
    words, names = _WORD.findall(text), folded(" ".join(table.state.rules.players))
    if isinstance(error, Ambiguous) and all(folded(word) in names for word in words):
        return error  # it offers each thing that the line could mean
    cause = error.told_at("table")
    if words and not isinstance(error, UnknownPlayer):
        usable = [each.word for each in COMMANDS if table.history.steps or each.word != "undo"]
        near = get_close_matches(text.lower(), usable, 1, cutoff=0.75)
        guess = f' Did you mean "{near[0]}"?' if near and words == [text] else ""
        cause = f"{quoted(text)} isn't understood.{guess}"
    if table.by_keys:  # the keys before the line may have changed something, and say so themselves
        return Unreadable(f"{cause} {how_to_enter(table)}")
    back = (
        'Type "undo" to take back the last entry, or "help".'
        if table.history.steps
        else 'Type "help" for the list of commands.'
    )
    return Unreadable(f"{cause} Nothing has changed. {how_to_enter(table)} {back}")
