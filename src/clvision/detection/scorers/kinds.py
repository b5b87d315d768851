"""The kinds of model: each one's name in model files, its class, and its scorer."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from clvision.detection.cascades import Cascade
from clvision.detection.models import Model
from clvision.detection.scorers.base import Scorer, WindowModel
from clvision.detection.scorers.cascade import CascadeScorer
from clvision.detection.scorers.linear import LinearScorer
from clvision.detection.scorers.trees import TreeScorer
from clvision.detection.trees import Trees


class ModelKind(NamedTuple):
    """A frozen dataclass of settings and arrays, and what scores it."""

    model: type[Any]
    scorer: type[Scorer]


MODEL_KINDS = {
    "linear": ModelKind(Model, LinearScorer),
    "trees": ModelKind(Trees, TreeScorer),
    "cascade": ModelKind(Cascade, CascadeScorer),
}


def is_model(value: object) -> bool:
    """Whether the value is a model of any kind."""
    return any(isinstance(value, kind.model) for kind in MODEL_KINDS.values())


def scorers(
    models: Mapping[int, WindowModel], step: tuple[int, int]
) -> list[tuple[list[int], Scorer]]:
    """A scorer for each form among some numbered models, with the numbers of its own."""
    forms: dict[tuple[type[Scorer], Hashable], list[int]] = {}
    for number, model in models.items():
        scorer = next(kind.scorer for kind in MODEL_KINDS.values() if isinstance(model, kind.model))
        forms.setdefault((scorer, scorer.form(model)), []).append(number)
    return [
        (numbers, scorer([models[number] for number in numbers], step))
        for (scorer, _), numbers in forms.items()
    ]
