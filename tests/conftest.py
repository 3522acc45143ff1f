import io
import json
import shlex
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("helpers")

from crib_counter.cli.main import main  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own folder for games, its own working folder, and a UTF-8 locale."""
    monkeypatch.setenv("CRIB_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONUTF8", "1")
    for name in ("NO_COLOR", "FORCE_COLOR", "CRIB_ASCII"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def crib(capsys, monkeypatch):
    """Runs a command line in this process."""

    def run(command, *more, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main([*shlex.split(command), *map(str, more)])
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def terminal():
    """Starts programs in pseudo-terminals, and ends them after the test."""
    from terminal import Terminal

    started = []

    def start(*command, **options):
        started.append(Terminal(*command, **options))
        return started[-1]

    yield start
    for each in started:
        each.child.close(force=True)
