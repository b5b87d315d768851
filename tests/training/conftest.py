import pytest

from clvision.training import sampling
from clvision.training.linear import learner


@pytest.fixture(autouse=True)
def few_windows(request, monkeypatch):
    """Drawn scenes are easy, so a fifth of the windows will do. Real photos get the defaults."""
    if "real" not in request.node.name:
        monkeypatch.setattr(sampling, "_FEW_PHOTOS", 0)
        for name in ("_NEW_NEGATIVES", "_KEPT_NEGATIVES", "_SHIFTED"):
            monkeypatch.setattr(learner, name, getattr(learner, name) // 5)
