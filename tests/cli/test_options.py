"""No value that was given is dropped, and a line that crib offers can be pasted."""

import shutil
import subprocess
import sys
from random import Random

import pytest

from crib_counter.cli.app import COMMAND_NAMES, function_of, read_command
from crib_counter.cli.options import flags_of
from crib_counter.disputes.pegging import PegRequest
from crib_counter.errors import CribError
from crib_counter.shell import quoted_for_shell

ONE_VALUE = [
    (name, flag.names)
    for name in COMMAND_NAMES
    for flag in flags_of(function_of(name))
    if flag.names and flag.metavar is not None and not flag.repeats
]


@pytest.mark.parametrize(("command", "names"), ONE_VALUE, ids=str)
def test_a_flag_that_takes_one_value_is_refused_when_given_twice(crib, command, names):
    for twice in (f"{names[0]} 1 {names[-1]} 2", f"{names[0]}=1 5 {names[0]}=2"):
        run = crib(f"{command} {twice}")
        assert (run.status, f"{names[0]} is given twice" in run.err) == (2, True)


def test_a_short_flag_joined_to_its_value_counts_too(crib):
    assert "given twice" in crib("count 4 5 5 6 -sK --cut 5").err
    assert crib("count 4 5 5 6 -sK --json --json").json["total"] == 16


@pytest.mark.parametrize(
    "typed",
    [
        "4 9 --holding 5 6 q --seen k 2 7 --last",
        '4 9 --holding "5 6 q" --seen=k 2 7 --last',
        "--holding '5 6 q' 4 --last 9 --seen k 2 7",
    ],
)
def test_the_table_reads_a_command_s_own_flags_with_or_without_quotes(typed):
    wanted = PegRequest("4 9", holding="5 6 q", seen="k 2 7", last=True)
    assert read_command("peg", typed) == wanted


@pytest.mark.parametrize(
    "flag",
    ["--json", "--file x", "--help", "-h", "-hh", '"--json"', "--file=", "--dealer", "-s 5 -s 6"],
)
def test_the_table_refuses_a_flag_that_it_can_not_follow(flag):
    with pytest.raises(CribError, match="--starter"):
        read_command("count", f"2345 {flag}")


@pytest.mark.slow
@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "pwsh"])
def test_a_quoted_word_reaches_the_program_unchanged(shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    chance = Random(1)
    marks = "ab5 ?*'\"$`!\\&|;<>()[]{}#~%=@,-é’“"  # noqa: RUF001
    words = ["".join(chance.choices(marks, k=chance.randint(1, 5))) for _ in range(300)]
    quoted = " ".join(quoted_for_shell(word, shell == "pwsh") for word in words)
    program = f"{sys.executable} -c 'import sys; print(sys.argv[1:])'"
    script = f"{program} {quoted}\n"
    with open("line.ps1", "w", encoding="utf-8") as file:
        file.write(script)
    assert subprocess.check_output([shell, "line.ps1"], encoding="utf-8") == f"{words}\n"
