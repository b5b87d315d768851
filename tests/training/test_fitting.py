import sys

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.svm import LinearSVC

import clvision as clv
from clvision.training import fitting

RNG = np.random.default_rng(0)
ROWS = (RNG.normal(size=(300, 8)) + 3).astype(np.float32)
VALUES = RNG.normal(size=(4, 8)) @ (ROWS.T - 3) + RNG.normal(size=(4, 300)) + 1
SPREAD = ROWS.var(0).sum()


def test_the_classifier_is_scikit_learns_svm():
    signs = np.sign(VALUES[0])
    weights = fitting.fit_classifier(ROWS, signs, 0.05, positions=1, start=np.zeros(9))
    peer = LinearSVC(C=0.05 / SPREAD, intercept_scaling=100, tol=1e-8).fit(ROWS, signs)
    np.testing.assert_allclose(
        ROWS @ weights[:-1] + weights[-1], peer.decision_function(ROWS), atol=0.02
    )


def test_the_refinement_is_scikit_learns_ridge_whatever_the_features_scale():
    peer = Ridge(alpha=SPREAD / (2 * 0.05)).fit(ROWS, VALUES.T)
    for rows in (ROWS, ROWS / 4):
        weights = fitting.fit_refinement(rows, VALUES, 0.05, positions=1)
        np.testing.assert_allclose(
            rows @ weights[:, :-1].T + weights[:, -1], peer.predict(ROWS), atol=0.03
        )


def test_the_exact_refinement_is_scikit_learns_ridge():
    peer, weights = (
        Ridge(alpha=30).fit(ROWS, VALUES.T),
        fitting.solve_refinement(ROWS + 0, VALUES, 30),
    )
    np.testing.assert_allclose(weights, np.c_[peer.coef_, peer.intercept_], atol=1e-4)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.optimize", None)
    with pytest.raises(ImportError, match=r"clvision\[train\]"):
        clv.train("anything")
