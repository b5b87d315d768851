"""Write an `__init__.pyi` for each package that exports a public op.

An op's body is annotated with `Tensor`, while users pass NumPy or device arrays and get the same
kind back. No decorator's type can say that, so the stubs spell it out as overloads.
"""

import ast
import builtins
import importlib
import inspect
import re
from pathlib import Path

import clvision as clv

MAY_GIVE_A_SCALAR = {"mean", "otsu_level"}
HEAD = """\
# Made from the ops' annotations by tools/make_stubs.py. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
"""
IMPORTS = {
    "from collections.abc import Sequence",
    "from typing import Any",
    "from typing import TypeVar",
    "from typing import overload",
    "from numpy.typing import ArrayLike",
    "from numpy.typing import NDArray",
    "from clvision.runtime import Array",
    "from clvision.runtime import Tensor",
}


class Annotations(ast.NodeTransformer):
    """Writes a module's annotations for use elsewhere, and gathers the imports that they need."""

    def __init__(self, module, imports):
        self.module, self.imports = module, imports
        self.statements = ast.parse(inspect.getsource(module)).body

    def visit_Name(self, node):
        if hasattr(builtins, node.id) or any(line.endswith(f" {node.id}") for line in self.imports):
            return node
        for statement in self.statements:
            match statement:
                case ast.Assign(targets=[ast.Name(id=node.id)]):
                    return self.visit(statement.value)
                case ast.ClassDef(name=node.id):
                    self.imports.add(f"from {self.module.__name__} import {node.id}")
                case ast.Import() | ast.ImportFrom():
                    source = f"from {statement.module} " if hasattr(statement, "module") else ""
                    for alias in statement.names:
                        if (alias.asname or alias.name) == node.id:
                            self.imports.add(f"{source}import {ast.unparse(alias)}")
        return node

    def text(self, annotation):
        """To users, a number that varies is a number, and a counted tensor an array."""
        plain = re.sub(r"(?:rt\.)?Varies\[(.*?)\]", r"\1", ast.unparse(annotation))
        tree = ast.parse(plain.replace("Tensor | Counted", "Tensor"), mode="eval")
        return ast.unparse(self.visit(tree))


def with_arrays(annotation, kind):
    return re.sub(r"\bTensor\b", kind, annotation)


def overloads(op, imports):
    """A signature for each argument that can put the call on a device, then one for the host."""
    annotations = Annotations(inspect.getmodule(op), imports)
    (body,) = (s for s in annotations.statements if getattr(s, "name", "") == op.__name__)
    types = {a.arg: annotations.text(a.annotation) for a in body.args.args + body.args.kwonlyargs}
    result = annotations.text(body.returns)
    arrays = [name for name, text in types.items() if re.search(r"\bTensor\b", text)]
    for on_device in [*arrays, None]:
        kind = "_OnDevice" if on_device else "NDArray[Any]"
        parts = []
        for name, parameter in inspect.signature(op).parameters.items():
            if parameter.kind is parameter.KEYWORD_ONLY and "*" not in parts:
                parts.append("*")
            default = "" if parameter.default is parameter.empty else " = ..."
            if default and isinstance(parameter.default, str | int | float | tuple | None):
                default = f" = {parameter.default!r}"
            if name == "out":
                text = f"{kind if result == 'Tensor' else f'Sequence[{kind}]'} | None"
            elif name == on_device:
                text, default = with_arrays(types[name].split(" | ")[0], kind), ""
            else:
                text = with_arrays(types[name], "ArrayLike")
            parts.append(f"{name}: {text}{default}")
        gives = "Any" if op.__name__ in MAY_GIVE_A_SCALAR and not on_device else kind
        call = f"{op.__name__}({', '.join(parts)})"
        yield f"@overload\ndef {call} -> {with_arrays(result, gives)}: ..."


def is_op(value):
    return inspect.isfunction(value) and hasattr(value, "in_place")


def stub(package):
    imports, definitions = set(IMPORTS), []
    for name in package.__all__:
        if is_op(value := getattr(package, name)):
            definitions.append("\n".join(overloads(value, imports)))
    for statement in ast.parse(inspect.getsource(package)).body:
        for alias in statement.names if isinstance(statement, ast.ImportFrom) else []:
            known = any(line.endswith(f" {alias.name}") for line in imports)
            if not known and not is_op(getattr(package, alias.asname or alias.name)):
                imports.add(f"from {statement.module} import {ast.unparse(alias)}")
    device = '_OnDevice = TypeVar("_OnDevice", Array, Tensor)'
    head = [HEAD + "\n".join(sorted(imports)), f"__all__ = {package.__all__}", device]
    return "\n\n".join(head + definitions) + "\n"


def stubs():
    """The path and the text of each stub."""
    for statement in ast.parse(inspect.getsource(clv)).body:
        if isinstance(statement, ast.ImportFrom):
            package = importlib.import_module(statement.module)
            if any(is_op(getattr(package, alias.name)) for alias in statement.names):
                yield Path(package.__file__).with_suffix(".pyi"), stub(package)


if __name__ == "__main__":
    for path, text in stubs():
        path.write_text(text, encoding="utf-8")
