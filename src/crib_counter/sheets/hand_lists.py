"""Reads the hands for `crib count --file`, from a plain list or from a sheet with a header."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import NamedTuple

from crib_counter.cards import Cards, written
from crib_counter.display.output import REFUSED, complain
from crib_counter.disputes.counting import listed_hand_report
from crib_counter.errors import Ambiguous, CribError, FileProblem, Unreadable
from crib_counter.files import Lines, lines_of, split_comment
from crib_counter.notation.cards import read_cards
from crib_counter.notation.hands import TypedHand, one_claim, read_card, read_typed_hand
from crib_counter.notation.words import STARTER_WORDS, any_of, read_number
from crib_counter.sheets import rows
from crib_counter.sheets.rows import Cells, Sheet, is_empty, label
from crib_counter.text import listed, pattern, quoted

# Each row's number comes with its hand, or with the reason that it has none.
ListedHands = Iterator[tuple[int, TypedHand | CribError]]
_STARTER = pattern(rf"(?:the )?(?:{any_of(STARTER_WORDS)}|start|turn)(?: card)?")
# These match a whole heading. A loose one counts only if no heading is surer.
_CARD = pattern(r"(?:hand card|card|hand|c|h)(?: number)? [1-9]|(?:[1-9] (?:[snrt][tdh] )?)?card")
_HAND = pattern("(?:hand )?cards(?: in hand| held| kept)?")
_LOOSE_HAND = pattern("(?:my |the )?hand")
_CRIB = pattern("(?:is |in )?(?:crib|box)|hand or crib|hand crib")
_CLAIM = pattern("score|points|pts|total|claim|claimed")
_LOOSE_CLAIM = pattern(f"(?:total|hand|expected|claimed|my) (?:{_CLAIM.pattern})|count")
_ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5"}
_IS_CRIB = ("1", "y", "yes", "t", "true", "x", "crib", "box")
_IS_HAND = ("", "0", "n", "no", "f", "false", "-", "hand")
# A line of a list may be numbered "1.", "2)" or "3:", but "5. 5. 5. J." is four cards.
_LINE_NUMBER = pattern(r"^(?:\(?[0-9]+\)|[0-9]+\.[ ,;](?!\w+\. )|[0-9]{1,3}:(?!.*:))")
# This is a first number that is set apart as no card after it is, as in "1,5H 5D JS KC".
_NUMBER_APART = pattern(r" *([0-9]{1,2}) ?([,-]) ?(?!.*\2)\w")
_DATE_IN_TITLE = pattern(r"(?<!\S)[0-9]+(?:[/.-][0-9]+){1,2}(?![^ ,;:])")


class HandColumns(NamedTuple):
    """The places in a row of the columns that hold each thing."""

    cards: list[int]
    starter: list[int]
    crib: list[int]
    claim: list[int]


def count_file(file: str, kept: int, crib: bool, explain: bool, as_json: bool) -> int:
    """Count each hand of a list, sheet or workbook, and return the worst of their exit statuses."""
    statuses = set()
    with rows.open_sheet(file) as (name, tabs, notes):
        (text,) = tabs.values()
        for note in notes:
            complain(f"{name}: {note}")
        for number, hand in read_hands(lines_of(text), name, kept, crib, complain):
            try:
                if isinstance(hand, CribError):
                    raise hand
                statuses.add(listed_hand_report(hand, number, explain, as_json).send(as_json))
            except CribError as error:
                complain(f"{name}, line {number}: {error.at_command_line()}")
                statuses.add(REFUSED)
    if not statuses:
        raise FileProblem(f"{name} is empty, or has no hands. Put one on each line: 23KKQ.")
    return max(statuses)


def read_hands(
    lines: Lines, name: str, kept: int, crib: bool, remark: Callable[[str], None]
) -> ListedHands:
    """Yield each hand as soon as its line arrives. `remark` is told of whatever is passed over."""
    read = partial(_listed_hand, kept=kept, crib=crib)
    head = []
    for number, line in lines:
        if not is_empty(line):
            head.append((number, line))
            if len(head) == rows.TOP or isinstance(_attempt(read, line), TypedHand):
                break
    if sheet := rows.read_sheet(chain(head, lines), name, _is_header, len(head)):
        for number, title in sheet.titles:
            if isinstance(_attempt(read, title), TypedHand):
                raise FileProblem(f"{name}, line {number}: Move this hand below the header.")
        yield from _sheet_hands(sheet, name, kept, crib, remark)
        return
    begun = False
    for number, line in chain(head, lines):
        hand = _attempt(read, line)
        if isinstance(hand, CribError) and not begun and (title := _title(line)):
            columns = _columns(re.findall(r"\w+", title))
            if columns.cards and (columns.starter or columns.claim):
                raise FileProblem(
                    f"{name}, line {number}: These headings don't match the cells below. Set both "
                    "apart with commas; or, if this is a title, put # before it."
                )
            remark(f"{name}, line {number}: {quoted(title)} is taken for a title.")
        elif hand is not None:
            begun = True
            yield number, hand


def _attempt(read: Callable[[str], TypedHand | None], line: str) -> TypedHand | CribError | None:
    try:
        return read(line)
    except CribError as error:
        return error


def _listed_hand(line: str, kept: int, crib: bool) -> TypedHand | None:
    if not (text := split_comment(line)[0]):
        return None
    hand = read_typed_hand(_LINE_NUMBER.sub("", text), kept, crib)
    cells = re.split("[,;\t]", line.partition("#")[0].rstrip(',;\t "'))
    if hand.starter and (apart := _NUMBER_APART.match(",".join(cells))):
        raise Ambiguous(
            f"The first {apart[1]} could be a row's number, the starter or a card. Write "
            f'"{apart[1]}." for a number, put the starter last, or give the columns a header.'
        )
    if not hand.starter and len(cells) > len(hand.cards) and any(map(is_empty, cells)):
        raise Ambiguous("A cell is empty, so a card may be missing. Fill it in, or close the gap.")
    return hand


def _title(line: str) -> str:
    """Return the line if it is a title, made of words or a date. A mistyped hand is not one."""
    with suppress(CribError):
        text = split_comment(line)[0]
        words = re.findall(r"\w+", _DATE_IN_TITLE.sub("date", text))
        cards = [word for word in words if _cards_in(word)]
        wordy = any(word.isalpha() and len(word) > 2 and word not in cards for word in words)
        slip = any(re.match(r"[0-9]+(?!st|nd|rd|th|[ap]m)[a-zA-Z]", word) for word in words)
        if wordy and len(cards) < 3 and not slip:
            return text
    return ""


def _cards_in(text: str) -> Cards:
    try:
        return read_cards(text)
    except CribError:
        return ()


def _columns(header: Sequence[str]) -> HandColumns:
    labels = [label(each.lstrip("#").replace("#", " number ")) for each in header]
    labels = [" ".join(_ORDINALS.get(w, w) for w in each.split()) for each in labels]

    def headed(heading: re.Pattern[str]) -> list[int]:
        return [at for at, each in enumerate(labels) if heading.fullmatch(each)]

    cards = sorted(headed(_CARD), key=lambda at: labels[at])
    if len(cards) < 3:
        cards = (headed(_HAND) or headed(_LOOSE_HAND))[:1]
    claims = headed(_CLAIM) or headed(_LOOSE_CLAIM)
    return HandColumns(cards, headed(_STARTER), headed(_CRIB), claims)


def _is_header(cells: Cells, below: list[Cells]) -> bool:
    columns = _columns(cells)
    if len(cells) < 2 or not columns.cards:
        return False
    # C1,C2,C3,C4 are headings, but C1,C5,C7,C9 and C1,C2,C3,H9 are cards.
    numbered = cells[0] == "#" or label(cells[0]) in ("no", "number", "row", "id")
    for at, cell in enumerate(() if numbered else cells):
        in_turn = at in columns.cards and cell[1:] == str(columns.cards.index(at) + 1)
        alike = in_turn and cell[0] == cells[columns.cards[0]][0]
        if re.search("[0-9]", cell) and _cards_in(cell) and not alike:
            return False
    # Over a plain list, "# hand, starter" is a comment.
    fits = not below or 1 < len(below[0]) <= len(cells)
    return fits or len(columns.cards) > 1 or bool(columns.claim) or not columns.starter


def _sheet_hands(
    sheet: Sheet, name: str, kept: int, crib: bool, remark: Callable[[str], None]
) -> ListedHands:
    header = sheet.header.cells
    columns = _columns(header)
    for alike in columns[1:]:
        if len(alike) > 1:
            same = listed(quoted(header[at]) for at in alike)
            raise FileProblem(f"{name}: {same} mean the same here. Rename the one to be left out.")
    used = set(chain(*columns))
    if others := [quoted(each) for at, each in enumerate(header) if each and at not in used]:
        remark(f"{name}: left out the column{'s' if others[1:] else ''} {listed(others)}.")
    for number, cells in sheet.rows:
        if rows.is_comment(cells) or (
            0 in used and not split_comment(cells[0])[0] and "#" in cells[0]
        ):
            remark(f"{name}, line {number}: left out, as it starts with #.")
            continue
        try:
            yield number, _row_hand(cells, header, columns, kept, crib)
        except CribError as error:
            yield number, error


def _row_hand(
    cells: Cells, header: Cells, columns: HandColumns, kept: int, crib: bool
) -> TypedHand:
    if len(cells) > len(header):
        raise Ambiguous(f"{quoted(cells[-1])} has no heading. Add one, or put its cell in quotes.")
    for at in (*columns.cards, *columns.starter):
        if not cells[at]:
            raise Unreadable(f"{quoted(header[at])} is empty. Fill it in.")
    for at in columns.crib:
        if cells[at].lower() not in _IS_CRIB + _IS_HAND:
            raise Unreadable(f"{quoted(cells[at])} doesn't say if it is a crib. Write yes or no.")
        crib = crib or cells[at].lower() in _IS_CRIB
    text = cells[columns.cards[0]]
    if len(columns.cards) > 1:
        text = written(read_card(cells[at], quoted(header[at])) for at in columns.cards)
    starter = read_card(cells[columns.starter[0]]) if columns.starter else None
    hand = read_typed_hand(text, kept, crib, starter)
    said = cells[columns.claim[0]] if columns.claim else ""
    claim = read_number(re.sub("[.,]0+$", "", said))
    if said and claim is None:
        raise Unreadable(f"{quoted(said)} is not a score. Write a whole number, or nothing.")
    return hand._replace(claim=one_claim(hand.claim, claim))
