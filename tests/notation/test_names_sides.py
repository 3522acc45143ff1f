import pytest

from crib_counter import CribError
from crib_counter.notation.names import names_in, split_names
from crib_counter.text import tidy


@pytest.mark.parametrize(
    ("typed", "seats"),
    [
        ("Ann and Cy, Bob and Di", "Ann Bob Cy Di"),
        ("Ann & Cy v Bob & Di", "Ann Bob Cy Di"),
        ("Ann and Cy Bob and Di", "Ann Bob Cy Di"),
        ("Ann&Cy VS. Bob&Di", "Ann Bob Cy Di"),
        ("Ann, Cy v Bob, Di", "Ann Bob Cy Di"),
        ("Ann, Cy, Bob and Di", "Ann Cy Bob Di"),
        ("Ann, Bob and Cy", "Ann Bob Cy"),
        ("Ann v Bob v Cy", "Ann Bob Cy"),
        ("D\u00b4Arcy Bob", "D\u00b4Arcy Bob"),
    ],
)
def test_partners_sit_opposite(typed, seats):
    assert names_in(typed.split()) == split_names(typed) == seats.split()


def test_uneven_sides_are_refused():
    with pytest.raises(CribError, match="even sides"):
        split_names("Ann and Cy v Bob")


def test_no_accent_typed_on_its_own_splits_a_name():
    signs = (sign for sign in map(chr, range(0x10000)) if not sign.isspace())
    assert [sign for sign in signs if tidy(f"D{sign}Arcy").startswith("D ")] == []
