"""Linear regression, with polynomial features and the ridge penalty."""

from functools import partial
from inspect import unwrap
from typing import Self

import numpy as np

from mlcourse.costs import ridge_cost, ridge_gradient
from mlcourse.inputs import Data, Matrix, Vector, as_vector
from mlcourse.models.polynomial import PolynomialModel


class LinearRegression(PolynomialModel):
    """h(x) = θ₀ + θ₁x₁ + … + θₙxₙ, minimising `costs.ridge_cost`.

    It predicts what StandardScaler → PolynomialFeatures(degree) → StandardScaler →
    Ridge(alpha=lam) does in scikit-learn. `PolynomialModel` describes the arguments.
    """

    def fit(self, X: Data, y: Data) -> Self:
        y = as_vector(y)
        X = self._start_fit(X, y)
        design = self._fit_columns(X)
        # Every other column has mean 0, so the best intercept is the mean of y.
        if self.solver == "exact":
            self.theta_ = np.r_[y.mean(), ridge_weights(design[:, 1:], y - y.mean(), self.lam)]
        else:
            cost = partial(unwrap(ridge_cost), X=design, y=y, lam=self.lam)
            gradient = partial(unwrap(ridge_gradient), X=design, y=y, lam=self.lam)
            start = np.r_[y.mean(), np.zeros(design.shape[1] - 1)]
            self.history_ = self._descend(cost, gradient, start, design, loss_curvature=1)
            self.theta_ = self.history_.theta
        self.n_features_in_ = X.shape[1]
        return self

    def predict(self, X: Data) -> Vector:
        return self._weighted_sum(X)


def ridge_weights(X: Matrix, y: Vector, lam: float | Vector) -> Vector:
    """The θ that solves (XᵀX + λI)θ = Xᵀy. A column of several λ gives a row of θ for each.

    Forming XᵀX would lose half the digits, so we factor X = U diag(s) Vᵀ instead. Where many θ
    fit equally well (λ = 0 and more columns than rows, say), this is the shortest of them.
    """
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    real = significant(s, X.shape)
    return (s[real] / (s[real] ** 2 + lam) * (y @ U)[real]) @ Vt[real]


def significant(s: Vector, shape: tuple[int, ...]) -> Vector:
    """Which singular values are more than rounding error."""
    return s > s[0] * max(*shape, 50) * np.finfo(float).eps
