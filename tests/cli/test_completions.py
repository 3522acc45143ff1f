"""Each script in its own shell, where that is installed."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import ROOT

from crib_counter.cli.app import COMMAND_NAMES

SCRIPTS = {"bash": "crib.bash", "zsh": "_crib", "fish": "crib.fish"}
FOLDER = ROOT / "completions"
SHELLS = {
    "bash": (["--norc"], f"source '{FOLDER}/crib.bash'"),
    "zsh": (["-f"], f"fpath=('{FOLDER}' $fpath); autoload -U compinit; compinit -u -D"),
    "bash without compopt": (["--norc"], f"enable -n compopt; source '{FOLDER}/crib.bash'"),
    "fish": (["--no-config"], f"source '{FOLDER}/crib.fish'"),
}
COMPLETED = {
    "disc": "discard",
    "count 5H --expl": "count 5H --explain",
    "count 5H nob": "count 5H nobs",
    "count --cut 10d": "count --cut 10D",
    "rules mug": "rules muggins",
    "discard --opponent r": "discard --opponent random",
    "replay fri": "replay friday.crib",
    "game --save fri": "game --save friday.crib",
    "resume 202": "resume 2020-mary.crib",
    "game Zed ma": "game Zed Mary Ann",
    "stats O": "stats O'Neil",
    "game --dealer z": "game --dealer Zed",
    "--bo": "--book",
    "--book t": "--book the club",
    "--book 'The Club' hist": "--book The Club history",
    "--book the\\ club stats z": "--book the club stats Zia",
    "stats --book=the\\ club z": "stats --book=the club Zia",
    "help hist": "help history",
    "completions z": "completions zsh",
}


@pytest.mark.parametrize("shell", SCRIPTS)
def test_an_installed_crib_prints_each_script(crib, shell):
    assert crib("completions", shell).out == (FOLDER / SCRIPTS[shell]).read_text(encoding="utf-8")


@pytest.fixture(params=SHELLS)
def shell(request, terminal, tmp_path):
    """Return a shell in which crib only echoes its arguments, to show what Tab made of a line."""
    program = shutil.which(request.param.split()[0])
    if not program:
        pytest.skip(f"{request.param} is not installed")
    options, load = SHELLS[request.param]
    echo = 'crib() { printf "<%s>\\n" "$*"; }'
    if request.param == "fish":
        echo = 'function crib; echo "<$argv>"; end'
    typing = terminal(program, *options, HOME=str(tmp_path), PATH="/usr/bin:/bin")
    typing.send(f"{load}; {echo}; crib ready\r").shows("<ready>")
    return typing


@pytest.mark.slow
def test_tab_completes_in_the_real_shell(crib, home, shell):
    Path("friday.crib").touch()
    crib("--book 'the club' game Zia Bob", stdin="b1")
    (home / "2020-mary.crib").write_text("players: Mary Ann, Zed, O'Neil\n")
    for typed, completed in COMPLETED.items():
        assert shell.send(f"crib {typed}\t\r").shows(f"<{completed}>")


@pytest.mark.slow
@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_whatever_tab_inserts_stays_text(home, shell, quote):
    names = ["A`touch x`", "B$(touch x)", "C$HOME", "D!! e", "E'$(touch x)", "F\\&>x", "G*{a}é"]
    home.mkdir()
    (home / "2020.crib").write_text(f"players: {', '.join(names)}\n", encoding="utf-8")
    (home / 'j"`touch x`".crib').touch()
    Path("i$(touch x).crib").touch()
    for name in names:
        assert shell.send(f"crib stats {quote}{name[0]}\t\r").shows(f"<stats {name}>")
    assert shell.send(f"crib replay {quote}j\t\r").shows('<replay j"`touch x`".crib>')
    assert shell.send(f"crib replay {quote}i\t\r").shows("<replay i$(touch x).crib>")
    shell.send(f"crib stats {quote}A{quote}\t\rcrib done\r").shows("<done>")
    assert not Path("x").exists()


def offers(*words):
    script = f'source "{FOLDER}/crib.bash"; _crib_offers "$@" | cut -f 1'
    return set(subprocess.check_output(["bash", "-c", script, "-", *words], text=True).split())


@pytest.mark.skipif(os.name != "posix", reason="the scripts are for POSIX shells")
@pytest.mark.parametrize("command", COMMAND_NAMES)
def test_every_command_is_offered_with_every_flag_in_its_help(crib, command):
    rows = re.findall(r"^  (-.*?)(?:  |$)", crib(command, "--help").out, re.MULTILINE)
    flags = set(re.findall(r"(?<!\S)--?[a-z][a-z-]*", " ".join(rows)))
    assert command in offers("")
    assert offers("-", command) == flags - {"-h"} | {"--book"}
