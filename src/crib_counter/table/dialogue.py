"""The reply to a typed line, which is a command, the answer to a question, or a request.

A line that isn't understood is told what is due, and the way back. It is never offered points
for a player, because crib can't know whose they were.
"""

from dataclasses import replace
from difflib import get_close_matches

from crib_counter.cards import faces
from crib_counter.display.lines import Line, line
from crib_counter.disputes.sentences import is_sentence, read_sentence
from crib_counter.errors import Ambiguous, CribError, Illegal, Unreadable
from crib_counter.files import split_comment
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Cut, Entry, Lay, Rematch, Show
from crib_counter.notation.names import UnknownPlayer, folded
from crib_counter.notation.words import read_number
from crib_counter.record.contents import is_marker
from crib_counter.record.grammar import PEGGED, check_bare, read_line, write_entry
from crib_counter.table import pages
from crib_counter.table.changes import take
from crib_counter.table.commands import COMMANDS, by_keys, split_command
from crib_counter.table.comments import Comment
from crib_counter.table.mends import message_for
from crib_counter.table.misunderstood import is_recognised, reply_to_call, reply_to_housekeeping
from crib_counter.table.next_steps import how_to_enter
from crib_counter.table.phrases import NotTaken
from crib_counter.table.position import LoneClaim, Position, Reply, Request
from crib_counter.table.reader import read
from crib_counter.table.requests import answer, enter
from crib_counter.table.table import Table
from crib_counter.text import listed, pattern, quoted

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
    return Reply([line(message_for(error), style="alert")], "refused")


def unentered(position: Position) -> list[str]:
    """Return all that has been typed or keyed at a position, and isn't yet in the game."""
    typed = [faces(position.keyed.cards) or _asked_about(position), position.held.keys]
    return [f'"{text}"' for text in typed if text]


def _asked_about(position: Position) -> str:
    """Return the line that a question has held up, if dropping that would lose anything typed."""
    entry = position.question.request.entry if position.question else None
    if isinstance(entry, LoneClaim):
        return f"claim {entry.points}"
    if isinstance(entry, Show) and not entry.cards and entry.claim is None:
        return ""
    return write_entry(entry, position.history.rules.players) if isinstance(entry, Entry) else ""


def dropped_lines(before: Position, after: Position) -> list[Line]:
    """Return a line that names what was half entered before, and has been given up since."""
    if after.keyed.cards or (before.question and after.question is before.question):
        return []
    lost = [text for text in unentered(before) if text not in unentered(after)]
    return [line(f"Dropped, and not entered: {listed(lost)}.", style="alert")] if lost else []


def offers_keys(table: Table) -> bool:
    """Return whether Enter starts one key a card, as it does at a new game's first prompt."""
    new = isinstance(table.state.last_entry, Rematch | None)
    return new and table.on_screen and not table.by_keys and not table.question


def request_in(table: Table, text: str) -> Request | None:
    """Return what a line asks for. At one key a card, a card typed at the cut is the starter."""
    request = read(text, table.history) if text or table.at_terminal else None
    show, keyed = request and request.entry, table.keyed.cards and table.ready_to_peg
    if request and keyed and isinstance(show, Show) and not (show.cards or request.replaces):
        return Request(replace(show, crib=keyed.crib, cards=keyed.cards))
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
    before, question = table.position, table.question
    if command and command.run:
        if command.takes == "nothing":
            check_bare(command.word, rest)
        reply = command.run(table, rest)
    elif question and (given := answer_in(table, text)) is not None:
        return answer(table, question, given)
    elif question and (question.kind not in ("slip", "hand") or not text):
        how = "a number of points" if question.takes_a_number else "y or n"
        raise NotTaken(f'Answer first, with {how}; or type "undo" to go back.')
    elif not text and offers_keys(table):
        return by_keys(table, "")
    else:
        count_is_keyed = before.keyed.cards and table.ready_to_peg
        reply = _enter_line(table, command.word if command and not rest else text)
        if count_is_keyed and _counts_made(table.position) != _counts_made(before):
            return reply  # the line has pegged the count that those cards were keyed for
    return reply._replace(lines=[*dropped_lines(before, table.position), *reply.lines])


def _counts_made(position: Position) -> int:
    return sum(len(deal.counts) for deal in position.history.state.all_deals)


def _enter_line(table: Table, text: str) -> Reply:
    """Enter a line that is neither a command nor an answer."""
    if PEGGED in text and not (table.at_terminal and table.standing.readings):
        return Reply(take(table, table.history.then(*read_line(text, table.state))))
    try:
        request = request_in(table, text)
    except Unreadable:
        # A pipe is refused, for nobody would see that such a line had pegged nothing.
        if not (table.at_terminal and _tells_of_cards(text, table)):
            raise
        page = pages.rules(table, text)
        return page._replace(lines=[line("Nothing is pegged.", style="quiet"), *page.lines])
    return enter(table, request) if request else Reply([])


def _tells_of_cards(text: str, table: Table) -> bool:
    if is_recognised(text, table.state) or not is_sentence(text):
        return False
    return bool(read_sentence(text, table.state.rules.variant.kept).hands_and_plays)


def answer_in(table: Table, text: str) -> int | None:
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
        case LoneClaim(points) | Show(claim=points) if question.kind == "claim":
            return points
    return None


def explained(error: CribError, text: str, table: Table) -> CribError:
    """Return the refusal to show for a typed line.

    A line that was understood keeps its own refusal, and so does a command. Any other is told
    why it failed, what is due, and the way back.
    """
    command, _ = split_command(text, table.history)
    if not isinstance(error, Unreadable | Ambiguous) or command:
        return error
    words, names = _WORD.findall(text), folded(" ".join(table.state.rules.players))
    if isinstance(error, Ambiguous) and all(folded(word) in names for word in words):
        return error  # it offers each thing that the line could mean
    if reply := reply_to_housekeeping(text):
        return Unreadable(reply)
    cause = reply_to_call(text, table.state) or _why_not_understood(error, text, table)
    if table.by_keys:
        return Unreadable(f"{cause} {how_to_enter(table)}")
    back = (
        'Type "undo" to take back the last entry, or "help".'
        if table.history.steps
        else 'Type "help" for the list of commands.'
    )
    return Unreadable(f"{cause} Nothing has changed. {how_to_enter(table)} {back}")


def _why_not_understood(error: CribError, text: str, table: Table) -> str:
    """Return why a line failed. The reason why it failed as cards helps only if it has no word."""
    words = _WORD.findall(text)
    if not words or isinstance(error, UnknownPlayer):
        return message_for(error)
    usable = [each.word for each in COMMANDS if table.history.steps or each.word != "undo"]
    near = get_close_matches(text.lower(), usable, 1, cutoff=0.75)
    guess = f' Did you mean "{near[0]}"?' if near and words == [text] else ""
    return f"{quoted(text)} isn't understood.{guess}"
