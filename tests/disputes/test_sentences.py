import subprocess
import sys

import pytest

from crib_counter.disputes.sentences import is_question


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("who goes first", True),
        ("What\u2019s a skunk", True),
        ("is 7 8 9 a run", True),
        ("7 8 9 a run?", True),
        ("can I lay two cards", True),
        ("will I be skunked", True),
        ("we played 4 6 5, is that a run", True),
        ("a12 # how many is that?", False),
        ("Will gets 2", False),
        ("can't go", False),
        ("can not go", False),
        ("Isla gets 2", False),
        ("Howard 8 points", False),
        ("why", False),
        ("?", False),
        ("7 8 9", False),
        ("", False),
    ],
)
def test_only_what_is_plainly_a_question_is_one(typed, asked):
    assert is_question(typed) is asked


@pytest.mark.slow
def test_telling_a_question_loads_neither_the_rulebook_nor_the_coach():
    program = (
        "import sys; from crib_counter.disputes.sentences import is_question;"
        "print(is_question('who goes first'),"
        "[m for m in sys.modules if 'rulebook' in m or 'coach' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "True []"
