"""Arguments and results that nest: tuples, named tuples, lists and dicts of arrays."""

from collections.abc import Callable
from typing import Any


def mapped(function: Callable[[Any], Any], tree: Any) -> Any:
    """The same nesting with `function` applied to each leaf, in order."""
    if isinstance(tree, dict):
        return {key: mapped(function, branch) for key, branch in tree.items()}
    if not isinstance(tree, tuple | list):
        return function(tree)
    branches = [mapped(function, branch) for branch in tree]
    return tree._make(branches) if hasattr(tree, "_make") else type(tree)(branches)


def matched(pattern: Any, tree: Any, kind: type) -> list[Any] | None:
    """What `tree` has where `pattern` has leaves of a kind, or None if they nest differently."""
    if isinstance(pattern, dict):
        if not isinstance(tree, dict) or pattern.keys() != tree.keys():
            return None
        pattern, tree = list(pattern.values()), [tree[key] for key in pattern]
    if not isinstance(pattern, tuple | list):
        return [tree] if isinstance(pattern, kind) else []
    if not isinstance(tree, tuple | list) or len(tree) != len(pattern):
        return None
    leaves: list[Any] = []
    for expected, branch in zip(pattern, tree, strict=True):
        found = matched(expected, branch, kind)
        if found is None:
            return None
        leaves += found
    return leaves
