import ast

import pytest
from helpers import ROOT

PACKAGE = ROOT / "src/crib_counter"
LAYERS = (
    "errors text english cards rules notation scoring referee game language "
    "coach record render table cli __init__ __main__"
).split()
PURE = LAYERS[: LAYERS.index("coach")]
MODULES = sorted(PACKAGE.rglob("*.py"))


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def layer_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def users_of(*libraries):
    return {
        layer_of(path)
        for path in MODULES
        if any(name.partition(".")[0] in libraries for name in imports(path))
    }


def test_imports_go_one_way():
    for path in MODULES:
        used = {name.split(".")[1] for name in imports(path) if name.startswith("crib_counter.")}
        assert used <= set(LAYERS[: LAYERS.index(layer_of(path)) + 1]), path


@pytest.mark.parametrize(
    ("library", "layer"),
    [("rich", "render"), ("prompt_toolkit", "table"), ("typer", "cli"), ("filelock", "record")],
)
def test_each_library_has_one_user(library, layer):
    assert users_of(library) == {layer}


def test_the_engine_has_no_files_clock_or_chance():
    assert not users_of("os", "sys", "pathlib", "io", "time", "random") & set(PURE)


def test_nothing_needs_posix_or_a_network():
    assert not users_of("fcntl", "termios", "pty", "pwd", "resource", "curses", "socket", "urllib")
