"""Numbers in digits that can be read from across a table."""

from functools import cache

# Each digit is three dots wide and five high.
_DOTS = (
    "### ##  ### ### # # ### ### ### ### ### ",
    "# #  #    #   # # # #   #     # # # # # ",
    "# #  #  ###  ## ### ### ###   # ### ### ",
    "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
)
ACROSS = 4  # dots, with the gap after a digit
_BLOCKS = {"  ": " ", "# ": "▀", " #": "▄", "##": "█"}


@cache
def large_digits(number: int, scale: int) -> list[str]:
    """Return a number in large digits. A dot is `scale` columns wide, and as many half rows."""
    rows = (
        "".join(
            dot * scale for digit in str(number) for dot in strip[int(digit) * ACROSS :][:ACROSS]
        )
        for strip in _DOTS
    )
    halves = [row for row in rows for _ in range(scale)]
    halves.append(" " * len(halves[0]))
    return [
        "".join(_BLOCKS[upper + lower] for upper, lower in zip(*two, strict=True))
        for two in zip(halves[::2], halves[1::2], strict=False)
    ]
