"""The names that stand for patterns."""

import re

from crib_counter.notation.wordings import expanded


def test_a_name_stands_for_its_whole_pattern_which_may_use_other_names():
    meanings = {"court": "j|q|k", "two_courts": "<court> <court>"}
    source = expanded("(?P<lead>5)(?: <two_courts>)?", meanings)
    assert [bool(re.fullmatch(source, text)) for text in ("5", "5 q k", "5 q", "k")] == [
        True,
        True,
        False,
        False,
    ]
    assert re.fullmatch(source, "5 j j").groups() == ("5",)
