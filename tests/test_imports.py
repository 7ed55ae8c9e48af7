"""No module or package imports, even lazily or for types, one that leads back to it."""

import ast
import graphlib
import importlib.util
from collections import defaultdict

import pytest

from logitlab import kit

SOURCE = kit.PACKAGE.parent
MODULES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("labkit", "markkit", "logitlab")
    for path in (SOURCE / package).rglob("*.py")
}


def imported_by(module):
    path = MODULES[module]
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            for name in (f"{base}.{alias.name}" for alias in node.names):
                yield name if name in MODULES else base
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("depth", [1, 2, 3], ids=["packages", "subpackages", "modules"])
def test_there_is_no_circle(depth):
    graph = defaultdict(set)
    for module in MODULES:
        for other in MODULES.keys() & imported_by(module):
            ours, theirs = (".".join(name.split(".")[:depth]) for name in (module, other))
            graph[ours] |= {theirs} - {ours}
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order[-1].startswith("logitlab")
