"""A terminal is sent only the colours that it has."""

import re

import pytest
from helpers import CRIB

pytestmark = pytest.mark.slow


def codes(terminal, **environment):
    """The styles sent for a wrong claim on a hand with red cards."""
    shown = terminal(CRIB, "count", "2H 3S KD KC QH", "--claim", 9, COLORTERM="", **environment)
    shown.shows("Total 8")
    return b";".join(re.findall(rb"\x1b\[([0-9;]*)m", shown.raw)).split(b";")


def test_only_a_terminal_with_256_colours_is_sent_them(terminal):
    assert b"38" in codes(terminal, TERM="xterm-256color")
    for name in ("xterm", "linux", "vt100"):
        sent = codes(terminal, TERM=name)
        assert (b"31" in sent, b"38" in sent) == (True, False)


def test_colour_can_be_turned_off(terminal):
    assert set(codes(terminal, NO_COLOR="1")) <= {b"0", b"1", b"2", b"7"}
    assert codes(terminal, TERM="dumb") == [b""]
