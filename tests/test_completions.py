"""Each script in its own shell, where that is installed."""

import shutil
from pathlib import Path

import pytest
from helpers import ROOT

SCRIPTS = {"bash": "crib.bash", "zsh": "_crib", "fish": "crib.fish"}
FOLDER = ROOT / "completions"
SHELLS = {
    "bash": (["--norc"], f"source '{FOLDER}/crib.bash'"),
    "zsh": (["-f"], f"fpath=('{FOLDER}' $fpath); autoload -U compinit; compinit -u -D"),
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
}


@pytest.mark.parametrize("shell", SCRIPTS)
def test_an_installed_crib_prints_each_script(crib, shell):
    assert crib("completions", shell).out == (FOLDER / SCRIPTS[shell]).read_text(encoding="utf-8")


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_in_the_real_shell(terminal, tmp_path, shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    Path("friday.crib").touch()
    options, load = SHELLS[shell]
    # A stand-in that only echoes its arguments shows what Tab made of the line.
    echo = 'function crib; echo "<$argv>"; end' if shell == "fish" else 'crib() { echo "<$*>"; }'
    typing = terminal(shutil.which(shell), *options, HOME=str(tmp_path), PATH="/usr/bin:/bin")
    typing.send(f"{load}; {echo}; crib ready\r").shows("<ready>")
    for typed, completed in COMPLETED.items():
        assert typing.send(f"crib {typed}\t\r").shows(f"<{completed}>")
