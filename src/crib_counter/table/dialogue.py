"""A line in, a reply out. It is read, settled, applied and saved before anything is said of it."""

from dataclasses import replace
from difflib import get_close_matches

from crib_counter.errors import CribError, Illegal, Unreadable
from crib_counter.game.entries import Entry, Rematch, Show
from crib_counter.game.history import History
from crib_counter.game.refusals import NotTheCardsLaid
from crib_counter.game.state import State
from crib_counter.notation.names import find_player, full_name
from crib_counter.record.contents import is_marker
from crib_counter.record.grammar import PEGGED, check_bare, read_entry, read_line
from crib_counter.record.points import read_points
from crib_counter.record.textfile import split_comment
from crib_counter.render.lines import line
from crib_counter.render.log import logged
from crib_counter.render.narration import step_lines
from crib_counter.scoring.play import Renege
from crib_counter.table.commands import COMMANDS, split_command
from crib_counter.table.mends import applying, forgotten_go
from crib_counter.table.questions import Answers, Question, settle
from crib_counter.table.shortcuts import read_at_terminal
from crib_counter.table.table import Reply, Table
from crib_counter.text import pattern, quoted
from crib_counter.wording.refusals import worded, words_for

_NUMBER = pattern(r"(?:claim ?)?([0-9]{1,2})")
_ANSWERS = {"y": True, "yes": True, "nobs": True, "n": False, "no": False}


def say(table: Table, typed: str) -> Reply:
    """Never raises for what is typed, or for a failed save: the reply is then a refusal."""
    try:
        text, comment = split_comment(typed)
        if comment and not is_marker(comment):
            table.comments += ((len(table.history.steps), comment),)
        reply = _reply(table, text)
        table.move_to(table.position)  # saves a comment that came with no change
    except CribError as error:
        table.comments = table.record.comments
        return Reply([line(worded(error, "table"), style="alert")], "refused")
    return reply


def read(table: Table, text: str) -> Entry | None:
    try:
        if table.at_terminal:
            return read_at_terminal(text, table.state)
        return read_entry(text, table.state) if text else None
    except Unreadable as error:
        raise _better_guess(text, table.state) or error from None


def _reply(table: Table, text: str) -> Reply:
    command, rest = split_command(text, table.state)
    if command and command.run:
        if command.takes == "nothing":
            check_bare(command.word, rest)
        return command.run(table, rest)
    if question := table.question:
        return enter(
            table, question.entry, (*question.answers, _answer(question, text, table.state))
        )
    if PEGGED in text:
        return _take(table, table.history.then(*read_line(text, table.state)))
    entry = read(table, text)
    return enter(table, entry) if entry else Reply([])


def enter(table: Table, entry: Entry, answers: Answers = ()) -> Reply:
    if isinstance(entry, Rematch) and entry.date is None:
        entry = replace(entry, date=table.clock())
    try:
        history = table.history
        settled = settle(history, entry, answers) if table.at_terminal else history.then(entry)
    except NotTheCardsLaid as error:
        if mend := forgotten_go(table.history, entry):
            raise Illegal(f"{words_for(error).cause} If a go was forgotten, type: {mend}") from None
        raise
    if isinstance(settled, Question):
        table.ask(settled)
        return Reply([])
    return _take(table, settled)


def _take(table: Table, history: History) -> Reply:
    steps = history.since(len(table.history.steps) + 1)
    table.change(history, ", ".join(map(logged, steps)))
    reneges = [event for step in steps for event in step.events if isinstance(event, Renege)]
    said = [each for step in steps for each in step_lines(step)]
    return Reply([*said, *(line(applying(renege, history)) for renege in reneges[-1:])])


def _answer(question: Question, text: str, state: State) -> int:
    if question.about == "nobs":
        if text.lower() not in _ANSWERS:
            raise Unreadable("Is the jack of the starter's suit? Type y or n; undo goes back.")
        return _ANSWERS[text.lower()]
    if number := _NUMBER.fullmatch(text):
        return int(number[1])
    named = read_points(text, state) if state.deal.play.over else None
    if isinstance(named, Show) and named.claim is not None:
        return named.claim
    raise Unreadable(f"What is claimed for {question.subject}? Type the number; undo goes back.")


def _better_guess(text: str, state: State) -> Unreadable | None:
    """For a line that isn't cards, and may never have been meant as cards."""
    players = state.rules.players
    if split_command(text, state)[0]:
        return None
    named = (full_name(word, players) for word in text.split() if ":" not in text)
    seat = next((seat for seat in named if seat is not None), None)
    if (seat := find_player(text, players) if seat is None else seat) is not None:
        name = players[seat]
        return Unreadable(
            f"{quoted(text)} can't be read. A name goes first, with points or a card: "
            f"{name} 8, {name}: 4D, {name}: go. A hand or crib needs no name: hand 8."
        )
    word = text.split()[0].lower()
    if ":" in text or not word.isalpha() or len(word) < 3:
        return None
    if near := get_close_matches(word, [command.word for command in COMMANDS], 1, cutoff=0.7):
        return Unreadable(f"{quoted(word)} is not a card or a command. Did you mean {near[0]}?")
    return None
