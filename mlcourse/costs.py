"""What training minimises, and the gradients that lead there.

X is a design matrix: one row per example, and a first column of ones for the intercept θ₀
(see `features.add_intercept`). The errors that we *report* are in `mlcourse.metrics`.
"""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any, TypeVar, cast

import numpy as np

from mlcourse.inputs import Matrix, Vector, as_matrix, as_vector, check_amount, same_length

Formula = TypeVar("Formula", bound=Callable[..., Any])


def checked(formula: Formula) -> Formula:
    """Check θ, X, y and λ first. A loop that has checked once calls `inspect.unwrap(formula)`."""
    takes_lam = "lam" in signature(formula).parameters
    takes_classes = not formula.__name__.startswith(("squared", "ridge"))

    @wraps(formula)
    def checked_formula(theta: Vector, X: Matrix, y: Vector, *args: float, **kwargs: float) -> Any:
        theta, X, y = as_vector(theta, "theta"), as_matrix(X), as_vector(y)
        same_length(X=X, y=y)
        if len(theta) != X.shape[1]:
            raise ValueError(
                f"theta has {len(theta)} values but X has {X.shape[1]} columns. "
                "Does X have its column of ones?"
            )
        if takes_lam:
            check_amount(args[0] if args else kwargs.get("lam", 0.0), "lam (λ)")
        if takes_classes and not np.isin(y, (0, 1)).all():
            raise ValueError("y must hold only the classes 0 and 1.")
        return formula(theta, X, y, *args, **kwargs)

    return cast(Formula, checked_formula)


@checked
def squared_cost(theta: Vector, X: Matrix, y: Vector) -> float:
    """J(θ) = ‖Xθ − y‖² / 2m: half the mean squared error."""
    residuals = X @ theta - y
    return float(residuals @ residuals) / (2 * len(y))


@checked
def squared_gradient(theta: Vector, X: Matrix, y: Vector) -> Vector:
    """∇J = Xᵀ(Xθ − y) / m."""
    return X.T @ (X @ theta - y) / len(y)


def ridge_penalty(theta: Vector, lam: float, m: int) -> float:
    """λ/2m · Σ θⱼ², from j = 1. The intercept θ₀ is not penalised."""
    return lam * float(np.sum(np.square(theta[1:]))) / (2 * m)


def ridge_penalty_gradient(theta: Vector, lam: float, m: int) -> Vector:
    """λ/m · θⱼ for each weight, and 0 for the intercept."""
    gradient = lam / m * np.asarray(theta, dtype=float)
    gradient[0] = 0
    return gradient


@checked
def ridge_cost(theta: Vector, X: Matrix, y: Vector, lam: float = 0.0) -> float:
    """J(θ) = ‖Xθ − y‖² / 2m, plus the penalty."""
    residuals = X @ theta - y
    return float(residuals @ residuals) / (2 * len(y)) + ridge_penalty(theta, lam, len(y))


@checked
def ridge_gradient(theta: Vector, X: Matrix, y: Vector, lam: float = 0.0) -> Vector:
    """∇J = Xᵀ(Xθ − y) / m, plus the penalty's gradient."""
    return X.T @ (X @ theta - y) / len(y) + ridge_penalty_gradient(theta, lam, len(y))


def sigmoid(z: Vector | float) -> Vector:
    """g(z) = 1 / (1 + e⁻ᶻ), arranged so that no exponential can overflow."""
    return np.exp(np.minimum(z, 0)) / (1 + np.exp(-np.abs(z)))


@checked
def logistic_cost(theta: Vector, X: Matrix, y: Vector, lam: float = 0.0) -> float:
    """J(θ) = −1/m Σ [y log h + (1 − y) log(1 − h)], plus the penalty.

    Each term is log(1 + e⁻ᶻ) if y = 1 and log(1 + eᶻ) if y = 0, with z = Xθ.
    That form stays exact when h rounds to 0 or 1.
    """
    losses = np.logaddexp(0, (1 - 2 * y) * (X @ theta))
    return float(losses.mean()) + ridge_penalty(theta, lam, len(y))


@checked
def logistic_gradient(theta: Vector, X: Matrix, y: Vector, lam: float = 0.0) -> Vector:
    """∇J = Xᵀ(h − y) / m, plus the penalty's gradient."""
    return X.T @ (sigmoid(X @ theta) - y) / len(y) + ridge_penalty_gradient(theta, lam, len(y))


@checked
def logistic_hessian(theta: Vector, X: Matrix, y: Vector, lam: float = 0.0) -> Matrix:
    """The second derivatives, for Newton's method: Xᵀ diag(h(1 − h)) X / m, plus the penalty's."""
    h = sigmoid(X @ theta)
    penalty = ridge_penalty_gradient(np.ones_like(theta), lam, len(y))
    weighted = X.T * np.sqrt(h * (1 - h))  # a matrix times its own transpose takes half the work
    return weighted @ weighted.T / len(y) + np.diag(penalty)
