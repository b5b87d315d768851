"""The source keeps its shape. `lint-imports` holds the order of the layers."""

import ast
import graphlib
import re

import pytest

from tests.support import ROOT

SOURCE = ROOT / "src"
MODULES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): tree
    for path in sorted(SOURCE.rglob("*.py"))
    for tree in [ast.parse(path.read_text(encoding="utf-8"))]
}
PUBLIC_DESPITE_UNDERSCORE = {"_make", "_replace", "_asdict", "_fields", "_exit"}


def is_private(name):
    return (
        name.startswith("_") and not name.endswith("__") and name not in PUBLIC_DESPITE_UNDERSCORE
    )


def imports(tree):
    """(module, name) of each import, also those inside functions. A plain one has no name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from ((node.module, alias.name) for alias in node.names)


def foreign_private_names(tree):
    own = set()
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.Name(id=name, ctx=ast.Store()):
                own.add(name)
            case ast.Attribute(value=ast.Name(id="self" | "cls"), ctx=ast.Store()):
                own.add(node.attr)
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)} - own
    for module, name in imports(tree):
        used |= {*module.split("."), name}
    return sorted(filter(is_private, used))


def test_the_check_for_private_names_sees_them():
    code = "from a import _b\nclass C:\n    _d = 1\n    def e(self, f): return self._d, f._g, f._d"
    assert foreign_private_names(ast.parse(code)) == ["_b", "_g"]


def test_no_module_uses_the_underscored_names_of_another():
    found = {module: foreign_private_names(tree) for module, tree in MODULES.items()}
    assert {module: names for module, names in found.items() if names} == {}


def test_no_files_need_each_other():
    needs = {
        module: {
            f"{source}.{name}" if f"{source}.{name}" in MODULES else source
            for source, name in imports(tree)
        }
        for module, tree in MODULES.items()
    }
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        pytest.fail(" is needed by ".join(error.args[1]))


def test_only_one_package_calls_pyopencl():
    callers = {
        module
        for module, tree in MODULES.items()
        if any(source.startswith("pyopencl") or name == "cl" for source, name in imports(tree))
    }
    assert {module.rpartition(".")[0] for module in callers} == {"clvision.runtime.opencl"}


def test_kernel_sources_keep_to_the_line_length():
    sources = [path for path in SOURCE.rglob("*") if path.suffix in (".cl", ".h")]
    assert [path.name for path in sources if re.search(".{101}", path.read_text("utf-8"))] == []
