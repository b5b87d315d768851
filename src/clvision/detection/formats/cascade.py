"""The XML files of OpenCV's cascades, as `opencv_traincascade` and `haartraining` write them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from clvision import check
from clvision.detection.cascades import MAX_NODES, MAX_TREE_NODES, Cascade
from clvision.detection.formats.errors import Settings, unusable

MAX_BYTES = 32 << 20
_NOTHING = [0.0] * 6


class _Node(NamedTuple):
    feature: list[list[float]]  # x, y, width, height, tilted and weight of three rectangles
    test: Any
    children: list[int]
    leaves: list[float]


_Stage = tuple[float, list[list[_Node]]]  # its threshold and its trees


def is_cascade(content: bytes) -> bool:
    """Whether a file of OpenCV's means to be a cascade."""
    return re.search(rb"<stages>|opencv-(haar|cascade)-classifier", content) is not None


def settings(path: Path, content: bytes) -> Settings:
    """The arguments of the `Detector` that finds what `detectMultiScale` finds by default."""
    search = {"pyramid": "cascade", "scale_step": 1.1, "suppression": None}
    return {"models": decoded(path, content), "threshold": 4, **search}


def read(path: Path) -> Cascade:
    """The cascade in a file."""
    with path.open("rb") as file:
        return decoded(path, file.read(MAX_BYTES + 1))


def decoded(path: Path, content: bytes) -> Cascade:
    """The cascade in the content of a file. Its label is from the file's name."""
    label = re.sub("^(haar|lbp)cascade_", "", path.name.partition(".")[0]) or "object"
    try:
        if len(content) > MAX_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_BYTES >> 20} MiB")
        # OpenCV takes comments that XML does not: with "--" inside, or before the declaration.
        text = re.sub(rb"<!--.*?(-->|\Z)", b"", content, flags=re.DOTALL).strip()
        root = _child(ElementTree.fromstring(text), "*")
        if root.find("stages") is None:
            raise ValueError("it holds no stages, and so is no cascade")
        return _old_form(root, label) if root.find("size") is not None else _new_form(root, label)
    except SyntaxError as error:
        raise unusable(path, f"it is cut short or damaged ({error})") from None
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        raise unusable(path, error) from None


def _child(parent: Element, name: str) -> Element:
    child = parent.find(name)
    if child is None:
        raise ValueError(f"a <{parent.tag}> lacks its <{name}>")
    return child


def _numbers(element: Element, count: int | None = None) -> list[float]:
    words = (element.text or "").split()
    if count not in (None, len(words)):
        raise ValueError(f"a <{element.tag}> must hold {count} numbers, got {len(words)}")
    return list(map(float, words))


def _number(parent: Element, name: str) -> float:
    return _numbers(_child(parent, name), 1)[0]


def _haar_feature(element: Element) -> list[list[float]]:
    tilted = element.find("tilted") is not None and _number(element, "tilted") != 0
    rectangles = [_numbers(rectangle, 5) for rectangle in _child(element, "rects")]
    if not 1 <= len(rectangles) <= 3:
        raise ValueError(f"a feature must have 1 to 3 rectangles, got {len(rectangles)}")
    used = [[*where, tilted, weight] for *where, weight in rectangles]
    return used + [_NOTHING] * (3 - len(used))


def _lbp_feature(element: Element) -> list[list[float]]:
    return [[*_numbers(_child(element, "rect"), 4), 0, 0], _NOTHING, _NOTHING]


def _at(items: list[Any], index: float, what: str) -> Any:
    if not (index.is_integer() and 0 <= index < len(items)):
        raise ValueError(f"a node names {what} {index:g}, and there are {len(items)}")
    return items[int(index)]


def _new_form(root: Element, label: str) -> Cascade:
    family = (_child(root, "featureType").text or "").strip().lower()
    if family not in ("haar", "lbp"):
        raise ValueError(f"its features must be HAAR or LBP, got {family.upper()!r:.40}")
    features = list(
        map(_haar_feature if family == "haar" else _lbp_feature, _child(root, "features"))
    )
    length = 4 if family == "haar" else 11

    def tree(element: Element) -> Iterator[_Node]:
        numbers, leaves = (_numbers(_child(element, n)) for n in ("internalNodes", "leafValues"))
        if not numbers or len(numbers) % length:
            raise ValueError(f"a node must have {length} numbers, got {len(numbers)} in all")
        for first in range(0, len(numbers), length):
            *sides, feature = numbers[first : first + 3]
            test = numbers[first + 3 : first + length]
            yield _Node(
                _at(features, feature, "feature"),
                test[0] if family == "haar" else test,
                [max(int(side), 0) for side in sides],
                [0.0 if side > 0 else _at(leaves, -side, "leaf") for side in sides],
            )

    stages = [
        (
            _number(stage, "stageThreshold"),
            [list(tree(t)) for t in _child(stage, "weakClassifiers")],
        )
        for stage in _child(root, "stages")
    ]
    return _cascade(family, (_number(root, "height"), _number(root, "width")), stages, label)


def _old_form(root: Element, label: str) -> Cascade:
    """The stages are taken in order, as OpenCV takes them, even where the file links them."""

    def node(element: Element) -> _Node:
        children, leaves = [], []
        for side in ("left", "right"):
            is_leaf = element.find(f"{side}_node") is None
            children.append(0 if is_leaf else int(_number(element, f"{side}_node")))
            leaves.append(_number(element, f"{side}_val") if is_leaf else 0.0)
        feature = _haar_feature(_child(element, "feature"))
        return _Node(feature, _number(element, "threshold"), children, leaves)

    stages = [
        (_number(stage, "stage_threshold"), [list(map(node, t)) for t in _child(stage, "trees")])
        for stage in _child(root, "stages")
    ]
    width, height = _numbers(_child(root, "size"), 2)
    return _cascade("haar", (height, width), stages, label)


def _cascade(family: Any, window: tuple[float, float], stages: list[_Stage], label: str) -> Cascade:
    trees = [tree for _, some in stages for tree in some]
    if not trees or not all(trees):
        raise ValueError("it has no trees, or a tree has no nodes")
    size = check.integer("the number of a tree's nodes", max(map(len, trees)), 1, MAX_TREE_NODES)
    check.integer("the number of nodes", len(trees) * size, 1, MAX_NODES)
    for tree in trees:
        if max(max(node.children) for node in tree) >= len(tree):
            raise ValueError("a node must lead to a later node of its tree, or to a leaf")
        tree += [tree[0]._replace(children=[0, 0])] * (size - len(tree))
    features, tests, children, leaves = (
        np.array([[node[at] for node in tree] for tree in trees], float) for at in range(4)
    )
    return Cascade(
        *(family, tuple(_integers("window", np.array(window)).tolist())),
        np.cumsum([len(some) for _, some in stages]),
        [threshold for threshold, _ in stages],
        *(_integers("children", children), leaves),
        *(_integers("rectangles", features[..., :5]), features[..., 5]),
        tests if family == "haar" else _integers("subsets", tests),
        label,
    )


def _integers(name: str, values: np.ndarray) -> np.ndarray:
    if not ((abs(values) <= 1 << 31) & (values == np.floor(values))).all():
        raise ValueError(f"its {name} must be integers of 32 bits")
    return values.astype(np.int64)
