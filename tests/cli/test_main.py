"""The way in: the help, the version, the output's encoding, and what a command loads."""

import os
import subprocess
import sys

import pytest
from helpers import CRIB

from crib_counter import __version__
from crib_counter.cli.app import COMMAND_NAMES, summary_of


def pasteable(text):
    return [
        row.strip().removeprefix("crib ")
        for row in text.splitlines()
        if row.startswith("  ") and row.strip().startswith("crib ")
    ]


def test_the_module_and_the_command_are_one_program():
    for command in ([CRIB], [sys.executable, "-m", "crib_counter"]):
        assert (
            subprocess.check_output([*command, "--version"], text=True) == f"crib {__version__}\n"
        )


@pytest.mark.parametrize("command", ["", *COMMAND_NAMES])
def test_every_help_has_examples_that_work(crib, command):
    crib("game Cy Di --save friday.crib")
    examples = pasteable(crib(f"{command} --help").out)
    assert examples
    assert all(crib(example).status in (0, 1) for example in examples)


def test_piped_output_is_plain_and_letters_stand_in_where_suits_cannot_be_written():
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252", "FORCE_COLOR": "1"}
    out = subprocess.check_output([CRIB, "count", "2H 3S TD KC QH"], env=environment)
    assert out.startswith(b"Hand  2H 3S 10D KC    Starter  QH")
    assert b"\x1b" not in out


@pytest.mark.skipif(os.name != "posix", reason="the status is a POSIX shell's")
@pytest.mark.parametrize("arguments", [["odds"], ["count", "555J5", "--json"], ["--help"]])
def test_a_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([CRIB, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


def loaded_by(*arguments):
    code = f"import sys, crib_counter.cli.main as m; m.main({arguments}); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], input=b"", capture_output=True, check=True)
    return set(run.stdout.decode().splitlines()[-1].split())


def test_counting_a_hand_loads_nothing_heavy():
    heavy = {"rich", "prompt_toolkit", "filelock", "platformdirs", "pydantic", "chardet"}
    heavy |= {f"crib_counter.{name}" for name in ("game", "rulebook", "record", "coach")}
    assert not heavy & loaded_by("count", "5H 5C 5D JS 5S")


def test_a_piped_game_does_not_load_the_prompt():
    assert "prompt_toolkit" not in loaded_by("game", "Ann", "Bob")


def test_the_help_lists_each_command_and_has_a_way_in_for_a_beginner(crib):
    out = crib("--help").out
    for name in COMMAND_NAMES:
        assert f"\n  {name:13}{summary_of(name)}" in out
    assert out.endswith("crib learn\n")
