"""Logistic regression, for two classes or more."""

import warnings
from functools import partial
from inspect import unwrap
from typing import Self

import numpy as np

from mlcourse.costs import logistic_cost, logistic_gradient, logistic_hessian, sigmoid
from mlcourse.inputs import Data, Matrix, Vector, check_size
from mlcourse.models.base import Classifier
from mlcourse.models.polynomial import PolynomialModel
from mlcourse.models.softmax import softmax, softmax_cost, softmax_gradient, softmax_hessian
from mlcourse.optimize import ConvergenceWarning, newton

TWO_CLASSES = (logistic_cost, logistic_gradient, logistic_hessian)
MORE_CLASSES = (softmax_cost, softmax_gradient, softmax_hessian)


class LogisticRegression(Classifier, PolynomialModel):
    """h(x) = g(θ₀ + θ₁x₁ + … + θₙxₙ), minimising `costs.logistic_cost`.

    With more than two classes, each has its own θ and softmax replaces the sigmoid g.
    λ is scikit-learn's alpha, or 1/C. `PolynomialModel` describes the arguments.
    """

    def fit(self, X: Data, y: Data, *, guess: Vector | None = None) -> Self:
        """`guess`, a similar model's `theta_`, only saves steps: λ > 0 leaves one minimum."""
        X, codes = self._start_fit_classes(X, y)
        design = self._fit_columns(X)
        n, k = design.shape[1], len(self.classes_)
        start = np.zeros(n if k == 2 else n * k)
        if guess is not None and guess.size == start.size:
            start = guess.ravel()
        if self.solver == "exact":
            check_size(len(start), len(start), f"Degree {self.degree} with {k} classes")
        check_size(len(codes), k, f"{k} classes")
        target = codes if k == 2 else codes[:, None] == np.arange(k)
        cost, gradient, hessian = (
            partial(unwrap(formula), X=design, y=target.astype(float), lam=self.lam)
            for formula in (TWO_CLASSES if k == 2 else MORE_CLASSES)
        )
        if self.solver == "exact":
            self.history_ = newton(cost, gradient, hessian, start)
            self._warn_without_minimum(design)
        else:
            self.history_ = self._descend(cost, gradient, start, design, 1 / 4 if k == 2 else 1 / 2)
        self.theta_ = self.history_.theta if k == 2 else self.history_.theta.reshape(n, k)
        if k > 2:  # adding the same to every class changes nothing: keep the centred answer
            self.theta_ = self.theta_ - self.theta_.mean(axis=1, keepdims=True)
        self.n_features_in_ = X.shape[1]
        return self

    def decision_function(self, X: Data) -> Vector:
        """z, the weighted sum. It ranks examples even where their probabilities round to 1."""
        return self._weighted_sum(X)

    def predict_proba(self, X: Data) -> Matrix:
        """One row per example, and one column per class in the order of `classes_`."""
        z = self.decision_function(X)
        return softmax(z) if z.ndim == 2 else np.column_stack([sigmoid(-z), sigmoid(z)])

    def _warn_without_minimum(self, design: Matrix) -> None:
        """Where a boundary separates a class perfectly, z keeps growing with every step."""
        last_step = np.diff(self.history_.thetas[-2:], axis=0).sum(axis=0)
        moved = design @ last_step.reshape(design.shape[1], -1)
        growth = np.abs(moved) if moved.shape[1] == 1 else np.ptp(moved, axis=1)
        if self.lam == 0 and growth.max() > 0.5:
            problem = "The classes are separable, wholly or in part, so the weights have no limit."
        elif not self.history_.converged:
            problem = "Newton's method stopped short of the minimum."
        else:
            return
        remedy = "Use a larger lam (λ), such as lam=1."
        warnings.warn(f"{problem} {remedy}", ConvergenceWarning, stacklevel=3)
