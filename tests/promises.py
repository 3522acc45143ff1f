"""The parsers, as the property tests and the fuzzer drive them.

Each says "taken" or "refused", and asserts what must hold either way: a refusal is crib's own and
changes nothing, and what is taken reads back the same.
"""

from datetime import date
from io import BytesIO

from helpers import Keyboard

from crib_counter import CribError, parse_cards, score_play
from crib_counter.cards import written
from crib_counter.cli.app import read_command
from crib_counter.display.lines import text_of
from crib_counter.files import numbered_lines
from crib_counter.game.entries import Lay, Points, SetDealer, SetPeg, SetWinner
from crib_counter.game.history import History
from crib_counter.notation.dates import is_day_first, read_date, write_date
from crib_counter.notation.hands import read_hand
from crib_counter.record.contents import Record, read_record, write_record
from crib_counter.record.grammar import seat_names
from crib_counter.replay.scoresheet import replay_lines
from crib_counter.rules import FIVE_CARD, SIX_CARD, Rules
from crib_counter.scoring.play import GO, Move
from crib_counter.scoring.show import count_hand
from crib_counter.sheets.hand_lists import read_hands
from crib_counter.table.commands import completions
from crib_counter.table.dialogue import say
from crib_counter.table.keypad import CANCEL
from crib_counter.table.layout import Layout
from crib_counter.table.prompt import guide_for, hints_for, preview, prompt_for
from crib_counter.table.table import Table
from crib_counter.text import printable

KEYS = "a23456789tjqk10gofyn<\n\t[[[]xid wu~/"
WORDS = [
    *"A 2 3 4 5 6 7 8 9 10 J Q K 5H JH 23kk 555j 15 19 121 0 h s ♥ of and a with five".split(),
    *"cut hand crib go | claim nobs flush no next n redeal set undo redo log fix drop".split(),
    *"why count rules board help rematch ann Bob bob: k + - , # => y".split(),
    *"an the then is all hearts two fives pair flipped starter score & v Dec pm today /".split(),
    *"31 gets plays says has for points oops back odds peg discard review dealer --pone".split(),
    *["K Q 5 go go", "K 9 2 4 3 9 K Q", "cut 5", "rules: five-card", "crib record: 1", "date:"],
]


def notation(text):
    taken = False
    for read in (_cards, _hand, score_play):
        try:
            read(text)
            taken = True
        except CribError as error:
            assert str(error)
    return "taken" if taken else "refused"


def _cards(text):
    cards = parse_cards(text)
    assert parse_cards(written(cards)) == cards


def _hand(text):
    hand = read_hand(text, kept=4)
    assert 0 <= count_hand(hand.cards, hand.starter, hand.crib, hand.words).total <= 29


def dates(text):
    try:
        read = read_date(text, date(2026, 12, 25), is_day_first(text.split("|")))
    except CribError:
        return "refused"
    assert write_date(read_date(write_date(read))) == write_date(read)
    return "taken"


def sheet(data):
    try:
        rows = list(read_hands(numbered_lines(BytesIO(data), "sheet"), "sheet", 4, False, len))
    except CribError:
        return "refused"
    numbers = [number for number, _ in rows]
    assert numbers == sorted(set(numbers))
    hands = [hand for _, hand in rows if not isinstance(hand, CribError)]
    assert all(len(hand.cards) == 4 for hand in hands)
    return "taken" if hands else "refused"


def _new_table(size, at_terminal):
    """The input's size picks the players and the rules."""
    players = ("Ann", "Bob", "Kate", "Jack")[: 2 + size % 3]
    variant = FIVE_CARD if size % 9 in (0, 3) else SIX_CARD
    rules = Rules(players, 0, variant, strict=size % 5 == 0, muggins=size % 7 == 0)
    return Table(Record(History.begin(rules)), write_record, read_command, at_terminal)


def table(lines):
    kind, size = "taken", sum(map(len, lines))
    sitting, layout = _new_table(size, size % 2 == 0), Layout([], False)
    for line in lines:
        before = sitting.history
        completions(line, sitting.history)
        shown = [prompt_for(sitting), preview(sitting, line)]
        reply = say(sitting, line)
        layout.add(reply)
        shown += layout.rows(sitting, guide_for(sitting), 40, 22)
        assert all(printable(text_of(row)) == text_of(row) for row in shown)
        if reply.kind == "refused":
            kind = "refused"
            assert sitting.history is before
    assert _read(write_record(Record(sitting.history)).encode()).history == sitting.history
    return kind


def keys(pressed):
    """Keys as `Keyboard` takes them. Backspace must also lead all the way back."""
    rules = _new_table(len(pressed), at_terminal=True).state.rules._asdict()
    kind, board = "taken", Keyboard(names=rules.pop("players"), **rules)
    sitting, start, layout = board.table, board.table.history, Layout([], False)
    for key in pressed + "\n":
        before, was_stray = sitting.history, sitting.held.stray is not None
        is_mending = sitting.held.stray_selected
        board.press(key)
        if board.reply.kind == "refused":
            kind = "refused"
        if was_stray and not is_mending and key not in "\n0":  # a 0 makes a held 1 a ten
            assert sitting.history is before
        assert prompt_for(sitting) and hints_for(sitting)
        assert len(layout.rows(sitting, guide_for(sitting), 45, 18)) == 18
    assert _read(write_record(Record(sitting.history)).encode()).history == sitting.history
    board.keys.press(CANCEL)
    while sitting.history != start or sitting.held.keys:
        board.press(
            "<" if sitting.by_keys else "/keys\n"
        )  # which fails if the keys go round in a loop
    return kind


def names(players):
    try:
        history = History.begin(Rules(seat_names(players), first_dealer=1, muggins=True))
    except CribError:
        return "refused"
    king, ace, queen, two, five = parse_cards("K A Q 2 5")
    for seated in (history, History.begin(Rules(("First", *history.rules.players)))):
        assert _read(write_record(Record(seated)).encode()).history == seated
    # The first entry is the one that could be taken for a part of the header.
    for first in (Points(0, 2), SetPeg(0, 2), SetDealer(0), SetWinner(0), Lay((Move(two, 0),))):
        assert _read(write_record(Record(history.then(first))).encode()).history.steps
    for entry in (
        Lay((Move(king), Move(ace), Move(queen), Move(two))),
        Lay((Move(two, seat=0, claim=0), Move(five, seat=1), Move(GO, seat=0))),
        *(kind(seat, 7) for kind in (Points, SetPeg) for seat in (0, 1)),
        Points(0, -2),
    ):
        history = history.then(entry)
    assert _read(write_record(Record(history)).encode()).history == history
    return "taken"


def record(data):
    try:
        read = _read(data)
        written_again = write_record(read)
    except CribError:
        return "refused"
    replay_lines(read.history, 80)
    again = _read(written_again.encode())
    assert again.history.state == read.history.state
    assert len(again.comments) == len(read.comments)
    return "taken"


def _read(data):
    return read_record(numbered_lines(BytesIO(data), "record"), "record")
