"""Styled lines. Text is never parsed for markup, so nothing that a user types can style it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from crib_counter.cards import SUIT_SYMBOLS
from crib_counter.text import printable, unaccented

Span = tuple[str, str]  # the name of a style ("" for none), and some text
Line = tuple[Span, ...]
# The colours are middle tones, which show on light and on dark. The sides are blue, orange and
# the terminal's own ink, which differ in every common kind of colour blindness.
# Styles are written in words that both rich and prompt_toolkit read.
STYLES = {
    "strong": "bold",
    "quiet": "dim",
    "heading": "dim",
    "red": "red",
    "alert": "bold #d7005f",
    "good": "bold #008700",
    "stress": "bold reverse",
    "side0": "bold #0087d7",
    "side1": "bold #d78700",
    "side2": "bold",
}
STYLES |= {f"bar{side}": f"{STYLES[f'side{side}']} reverse" for side in range(3)}
_RED_CARD = re.compile(r"((?:10|[A2-9JQK])?[♥♦])")
# Each symbol becomes exactly one ASCII character, so that tables and boards stay lined up.
_ASCII = str.maketrans(
    {
        **{symbol: letter for letter, symbol in SUIT_SYMBOLS.items()},
        **dict(zip("·•●○◎│─█→…", ".|@o*|-#>~", strict=True)),
    }
)
BLANK: Line = ()
DOT = " • "  # between the facts on one row


def line(*parts: str | Span, style: str = "") -> Line:
    """Return a line made of these parts. Plain strings take `style`, and red cards turn red."""
    spans: list[Span] = []
    for part in parts:
        spans += _spans(style, part) if isinstance(part, str) else _spans(*part)
    return tuple(spans)


@lru_cache(512)  # the screen draws mostly the same parts at each key
def _spans(style: str, text: str) -> Line:
    pieces = _RED_CARD.split(printable(text))
    return tuple(("red" if at % 2 else style, piece) for at, piece in enumerate(pieces) if piece)


def text_of(spans: Line) -> str:
    return "".join([text for _, text in spans])


def indented(lines: Iterable[Line]) -> list[Line]:
    return [(("", "  "), *each) if each else each for each in lines]


def paragraphs(*parts: list[Line]) -> list[Line]:
    """Return the parts that have any lines, with a blank line between each and the next."""
    return [each for part in parts if part for each in (BLANK, *part)][1:]


def in_ascii(spans: Line) -> Line:
    """Return the line for a terminal that can't show suits or accents."""
    return tuple(
        (style, unaccented(text.translate(_ASCII)).encode("ascii", "replace").decode())
        for style, text in spans
    )


def width_of(text: str) -> int:
    """Return how many of a terminal's columns the text takes."""
    if text.isascii() or text.translate(_ASCII).isascii():
        return len(text)
    from rich.cells import cell_len  # slow to import, and no card or board needs it

    return cell_len(text)


def padded(text: str, width: int, right: bool = False) -> str:
    gap = " " * (width - width_of(text))
    return gap + text if right else text + gap


def clipped(text: str, width: int) -> str:
    """Return the text, cut short with an ellipsis if it is too wide."""
    if width_of(text) <= width:
        return text
    while text and width_of(text) >= width:
        text = text[:-1]
    return f"{text}…"


def columns(rows: Sequence[Sequence[str]], align: str, heading: int = 0) -> list[Line]:
    """Return a table. `align` has < or > for each column, and `heading` counts its heading rows."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    lines = []
    for number, row in enumerate(rows):
        cells = (padded(c, w, a == ">") for c, w, a in zip(row, widths, align, strict=True))
        lines.append(line("  ".join(cells).rstrip(), style="heading" if number < heading else ""))
    return lines


def fitted(
    rows: Sequence[Sequence[str]],
    align: str,
    width: int,
    spare: Sequence[int] = (),
    *,
    heading: int = 1,
    continued: bool = False,
) -> list[Line]:
    """Return a table that fits the width, as far as it can be made to.

    The `spare` columns are left out one by one, until it fits. If it is then still too wide and is
    to be `continued`, the last columns go in another table below, beside a copy of the first.
    """
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]

    def too_wide(kept: list[int]) -> bool:
        return sum(widths[at] + 2 for at in kept) - 2 > width

    kept = list(range(len(align)))
    for column in spare:
        if too_wide(kept):
            kept.remove(column)
    tables = [kept[:2]]
    for column in kept[2:]:
        if continued and too_wide([*tables[-1], column]):
            tables.append(kept[:1])
        tables[-1].append(column)
    drawn = []
    for table in tables:
        cells = [[row[at] for at in table] for row in rows]
        drawn.append(columns(cells, "".join(align[at] for at in table), heading))
    return paragraphs(*drawn)


def wrapped(spans: Line, width: int, hang: int = 0) -> list[Line]:
    """Break a line into rows at its spaces. Later rows keep its indent, plus `hang` columns."""
    text = text_of(spans)
    if width_of(text) <= width:
        return [spans]
    styles = [style for style, piece in spans for _ in piece]
    spaces = "".join(_unbroken(span, width) for span in spans)
    indent = min(len(text) - len(text.lstrip()) + hang, width // 2)
    rows: list[Line] = []
    start = 0
    while start < len(text):
        margin = indent if rows else 0
        end, room = start + 1, width - margin - width_of(text[start])
        while end < len(text) and (room := room - width_of(text[end])) >= 0:
            end += 1
        space = spaces.rfind(" ", start, end + 1)
        if end < len(text) and space > start and text[start:space].strip():
            end = space
        runs = groupby(range(start, end), key=styles.__getitem__)
        rows.append((("", " " * margin), *((s, "".join(text[i] for i in run)) for s, run in runs)))
        start = len(text) - len(text[end:].lstrip(" "))
    return rows


def _unbroken(span: Span, width: int) -> str:
    """Hide the spaces inside a short, styled span, so that "+2 → 57" stays on one row."""
    style, text = span
    return re.sub(r"(?<=\S) (?=\S)", "_", text) if style and len(text) <= width // 2 else text
