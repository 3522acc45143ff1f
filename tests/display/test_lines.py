"""Text is measured and coloured as the terminal will show it."""

from crib_counter.display.lines import width_of


def test_widths_are_the_terminal_s():
    assert [width_of(each) for each in ("👍🏽", "花子", "Zoë", "5♥")] == [2, 4, 3, 2]
