"""Styled lines. Text is never parsed for markup, so nothing that a user types can style it."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from crib_counter.cards import SUIT_SYMBOLS
from crib_counter.text import printable, unaccented

Span = tuple[str, str]  # a key of STYLES, or "", and the text
Line = tuple[Span, ...]
# The terminal's own red, and otherwise middle tones, which show on light and on dark. The sides are
# blue, orange and the terminal's own ink, which differ in every common kind of colour blindness.
# Each reads the same to rich and to prompt_toolkit.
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
# One column for one column, so that a layout holds in both alphabets.
_ASCII = str.maketrans(
    {
        **{symbol: letter for letter, symbol in SUIT_SYMBOLS.items()},
        **dict(zip("·•●○◎│─█→…", ".|@o*|-#>~", strict=True)),
    }
)
BLANK: Line = ()
DOT = " • "  # between the facts on one row


def line(*parts: str | Span, style: str = "") -> Line:
    """Plain strings take `style`, and red cards in any part turn red."""
    spans: list[Span] = []
    for part in parts:
        own, text = (style, part) if isinstance(part, str) else part
        pieces = _RED_CARD.split(printable(text))
        spans += [("red" if at % 2 else own, piece) for at, piece in enumerate(pieces) if piece]
    return tuple(spans)


def text_of(spans: Line) -> str:
    return "".join([text for _, text in spans])


def indented(lines: Iterable[Line]) -> list[Line]:
    return [(("", "  "), *each) if each else each for each in lines]


def in_ascii(spans: Line) -> Line:
    return tuple(
        (style, unaccented(text.translate(_ASCII)).encode("ascii", "replace").decode())
        for style, text in spans
    )


def width_of(text: str) -> int:
    if text.isascii() or text.translate(_ASCII).isascii():
        return len(text)
    from rich.cells import cell_len  # slow to import, and no card or board needs it

    return cell_len(text)


def padded(text: str, width: int, right: bool = False) -> str:
    gap = " " * (width - width_of(text))
    return gap + text if right else text + gap


def clipped(text: str, width: int) -> str:
    if width_of(text) <= width:
        return text
    while text and width_of(text) >= width:
        text = text[:-1]
    return f"{text}…"


def columns(rows: Sequence[Sequence[str]], align: str, heading: bool = False) -> list[Line]:
    """A table. `align` has < or > for each column."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    lines = []
    for number, row in enumerate(rows):
        cells = (padded(c, w, a == ">") for c, w, a in zip(row, widths, align, strict=True))
        lines.append(
            line("  ".join(cells).rstrip(), style="heading" if heading and not number else "")
        )
    return lines


def fitted(
    rows: Sequence[Sequence[str]], align: str, width: int, spare: Sequence[int]
) -> list[Line]:
    """A table with a heading, less as many of its `spare` columns, in order, as `width` needs."""
    for dropped in range(len(spare) + 1):
        keep = [at for at in range(len(align)) if at not in spare[:dropped]]
        kept = [[row[at] for at in keep] for row in rows]
        lines = columns(kept, "".join(align[at] for at in keep), heading=True)
        if all(width_of(text_of(each)) <= width for each in lines):
            break
    return lines


def packed(hints: Iterable[str], width: int, style: str = "") -> list[Line]:
    """As many to a row as fit, with none broken in two."""
    rows: list[str] = []
    for hint in hints:
        if rows and width_of(rows[-1] + DOT + hint) <= width:
            rows[-1] += DOT + hint
        else:
            rows.append(hint)
    return [line(row, style=style) for row in rows]


def wrapped(spans: Line, width: int, hang: int = 0) -> list[Line]:
    """Broken at spaces where it can be. Later rows keep the indent, plus `hang`."""
    text = text_of(spans)
    if width_of(text) <= width:
        return [spans]
    styles = [style for style, piece in spans for _ in piece]
    # A side's points and its new score stay on one row.
    spaces = "".join(t.replace(" ", "_") if style.startswith("side") else t for style, t in spans)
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
