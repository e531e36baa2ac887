"""What linear and logistic regression share: polynomial columns, λ and the choice of solver."""

import warnings
from collections.abc import Callable

import numpy as np

from mlcourse.features import PolynomialBasis, add_intercept
from mlcourse.inputs import Data, Matrix, Vector, check_amount
from mlcourse.models.base import Model
from mlcourse.optimize import ConvergenceWarning, History, gradient_descent


class PolynomialModel(Model):
    """A weighted sum of standardised powers of the features.

    degree: the highest power, cross terms included.
    lam: λ, the strength of the penalty on the weights.
    solver: "exact" runs to the minimum; "gd" is gradient descent, and keeps `history_`.
    learning_rate: α for "gd". None picks one that cannot diverge.
    max_steps: the most steps that "gd" may take.
    """

    theta_: Vector  # the intercept, then the weights of the standardised columns

    def __init__(
        self,
        degree: int = 1,
        lam: float = 0.0,
        solver: str = "exact",
        learning_rate: float | None = None,
        max_steps: int = 10_000,
    ) -> None:
        self.degree = degree
        self.lam = lam
        self.solver = solver
        self.learning_rate = learning_rate
        self.max_steps = max_steps

    @property
    def coef_(self) -> Vector:
        """At degree 1, the weights in the data's own units; above, those in `theta_`."""
        self._check_fitted()
        weights = self.theta_[1:].T
        if self.basis_.degree > 1:
            return weights
        return weights / (self.basis_.powers.scale_ * self.basis_.inputs.scale_)

    @property
    def intercept_(self) -> float | Vector:
        """The intercept that goes with `coef_`."""
        self._check_fitted()
        if self.basis_.degree > 1:
            return self.theta_[0]
        inputs, powers = self.basis_.inputs, self.basis_.powers
        return self.theta_[0] - self.coef_ @ (inputs.mean_ + inputs.scale_ * powers.mean_)

    def _fit_columns(self, X: Matrix) -> Matrix:
        check_amount(self.lam, "lam (λ)")
        if self.solver not in ("exact", "gd"):
            raise ValueError(f'solver must be "exact" or "gd", not {self.solver!r}.')
        self.basis_ = PolynomialBasis(self.degree)
        return add_intercept(self.basis_.fit_transform(X))

    def _weighted_sum(self, X: Data) -> Vector:
        X = self._new_rows(X)
        return self.theta_[0] + self.basis_.transform(X) @ self.theta_[1:]

    def _descend(
        self,
        cost: Callable[[Vector], float],
        gradient: Callable[[Vector], Vector],
        start: Vector,
        design: Matrix,
        loss_curvature: float,
    ) -> History:
        rate = self.learning_rate
        if rate is None:  # a step of 1 / (the cost's greatest curvature) always goes downhill
            rate = len(design) / (loss_curvature * float(np.linalg.norm(design, 2)) ** 2 + self.lam)
        history = gradient_descent(cost, gradient, start, rate, self.max_steps)
        if not history.converged:
            warnings.warn(
                f"Gradient descent stopped after {self.max_steps} steps, short of the minimum. "
                'Raise max_steps, try another learning_rate, or use solver="exact".',
                ConvergenceWarning,
                stacklevel=3,
            )
        return history
