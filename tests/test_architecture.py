import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest
from helpers import ROOT

PACKAGE = ROOT / "src/crib_counter"
CORE = "errors text data cards rules files shell scoring notation game record display api".split()
FEATURES = "rulebook coach disputes replay learn sheets book".split()
LAYERS = [*CORE, *FEATURES, "table", "cli", "__init__", "__main__"]
PURE = "errors text cards rules scoring notation game".split()
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path.read_text("utf-8")
    for path in PACKAGE.rglob("*.py")
}


def imports(module, source):
    """Every name imported, in full, however the import is written."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            names = [f"{base}.{alias.name}" for alias in node.names]
            yield from {
                name if name in MODULES or base == "crib_counter" else base for name in names
            }


def reads_the_clock(source):
    names = (node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute))
    return bool({"now", "utcnow", "today"} & set(names))


def layer_of(module):
    return module.split(".")[1]


def users_of(*libraries):
    return {
        module
        for module, source in MODULES.items()
        if any(name.partition(".")[0] in libraries for name in imports(module, source))
    }


def test_the_checks_see_every_way_of_importing_and_of_telling_the_time():
    source = "from ..table import screen\nfrom . import due\nfrom crib_counter import cli"
    assert list(imports("crib_counter.game.show", source)) == [
        "crib_counter.table.screen",
        "crib_counter.game.due",
        "crib_counter.cli",
    ]
    assert reads_the_clock("datetime.now()")
    assert not reads_the_clock("datetime.fromisoformat(now)")


def test_imports_go_one_way():
    for module, source in MODULES.items():
        allowed = {*LAYERS[: LAYERS.index(layer_of(module)) + 1], "__version__"}
        for name in imports(module, source):
            if name.startswith("crib_counter."):
                assert layer_of(name) in allowed, (module, name)


def test_no_modules_import_each_other():
    needs = {module: list(imports(module, source)) for module, source in MODULES.items()}
    assert set(TopologicalSorter(needs).static_order()) >= set(MODULES)


@pytest.mark.parametrize(
    ("library", "layer"),
    [("rich", "display"), ("prompt_toolkit", "table"), ("filelock", "record")],
)
def test_each_library_has_one_user(library, layer):
    assert set(map(layer_of, users_of(library))) == {layer}


def test_no_feature_uses_typer():
    assert {m for m in users_of("typer") if layer_of(m) != "cli"} == set()


def test_the_engine_has_no_files_clock_or_chance():
    assert not set(map(layer_of, users_of("os", "sys", "pathlib", "io", "time"))) & set(PURE)
    assert not [m for m, text in MODULES.items() if layer_of(m) in PURE and reads_the_clock(text)]
    assert not set(map(layer_of, users_of("random"))) & set(CORE)


def test_nothing_is_passed_in_a_context_variable():
    assert not users_of("contextvars")


def test_nothing_needs_posix_or_a_network():
    assert not users_of("termios", "pty", "pwd", "curses", "socket", "urllib")
    assert not [m for m, text in MODULES.items() if re.search(r"\nimport (fcntl|resource)", text)]


def test_typer_is_used_only_by_what_it_exports():
    for module in users_of("typer"):
        assert not re.search(r"\btyper\.[a-z_]+\b", MODULES[module]), module


def test_no_file_name_occurs_more_than_twice_outside_the_commands():
    names = Counter(m.rpartition(".")[2] for m in MODULES if ".commands." not in m)
    assert {name for name, times in names.items() if times > 2} == {"__init__"}


def test_no_two_classes_or_public_constants_share_a_name():
    """The type variable T is one idea, wherever it stands."""
    names = Counter(
        name
        for source in MODULES.values()
        for name in re.findall(r"^(?:class )?([A-Z]\w*)(?: =|[:(])", source, re.MULTILINE)
    )
    assert {name for name, times in names.items() if times > 1} == {"T"}
