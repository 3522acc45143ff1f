"""A command that crib suggests on Windows can be pasted into Git Bash, PowerShell and cmd."""

import shutil
import subprocess
from types import SimpleNamespace

import pytest

from crib_counter import shell

PATHS = [
    r"C:\Users\José\.crib\a-1.crib",
    r"C:\Users\Mary Ann\Ann&Bob (2).crib",
    r"C:\Users\O'Neil\new.crib",
    r"games\friday.crib",
]
# No quoting of these suits cmd as well.
AWKWARD_PATHS = [r"C:\$games\a.crib", r"C:\games!\a.crib", "C:\\games\\"]
NETWORK_PATH = r"\\club\games\a.crib"


@pytest.fixture(autouse=True)
def on_windows(monkeypatch):
    monkeypatch.setattr(shell, "os", SimpleNamespace(name="nt"))


@pytest.mark.parametrize("path", PATHS)
def test_a_path_has_double_quotes_which_every_shell_reads(path):
    assert shell.command_line("resume", path, "--salvage") == f'crib resume "{path}" --salvage'


def test_a_network_path_has_forward_slashes():
    assert shell.command_line("resume", NETWORK_PATH) == "crib resume //club/games/a.crib"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("program", "echo"),
    [("bash", 'crib() { printf "%s\\n" "$@"; }'), ("pwsh", "function crib { $args }")],
)
def test_a_shell_passes_each_path_on_whole(program, echo, tmp_path):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    paths = [*PATHS, *AWKWARD_PATHS]
    script = f"{echo}\n{shell.command_line(*paths, NETWORK_PATH)}\n"
    (tmp_path / "line.ps1").write_text(script, encoding="utf-8", newline="\n")
    passed = subprocess.check_output([program, "line.ps1"], encoding="utf-8")
    assert passed.splitlines() == [*paths, "//club/games/a.crib"]
