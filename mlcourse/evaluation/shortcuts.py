"""Faster routes to the same numbers, for our two regressions with the exact solver.

Each returns None where it does not apply, and the plain loop runs instead.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from mlcourse.evaluation.problem import Problem
from mlcourse.features import PolynomialBasis, count_columns
from mlcourse.inputs import Matrix, Vector, check_amount, check_count
from mlcourse.metrics import mean_squared_error
from mlcourse.models import LinearRegression, LogisticRegression
from mlcourse.models.linear import ridge_weights, significant
from mlcourse.splits import LeaveOneOut


class LeftOut(NamedTuple):
    """For each row, about the model fitted without it."""

    predictions: Vector
    errors: Vector
    training_errors: Vector


def refitter(problem: Problem, fitted: Any) -> Callable[[Vector], Any] | None:
    """Fits on a resample, starting Newton's method near the answer, where `fitted` ended."""
    if type(fitted) is not LogisticRegression or fitted.solver != "exact" or not fitted.lam:
        return None
    X, y = problem.X, problem.y
    return lambda rows: fitted.__sklearn_clone__().fit(X[rows], y[rows], guess=fitted.theta_)


def applies(problem: Problem) -> bool:
    """The remaining shortcuts are for linear regression scored by MSE."""
    model = problem.model
    exact = type(model) is LinearRegression and model.solver == "exact"
    return exact and problem.scorer.metric is mean_squared_error


def leave_one_out(problem: Problem, cv: Any, degree: int | None = None) -> LeftOut | None:
    """With λ = 0, leaving a row out turns its residual e into e / (1 − leverage): one fit does."""
    if not (applies(problem) and type(cv) is LeaveOneOut and problem.groups is None):
        return None
    y, m = problem.y, len(problem.y)
    if m < 2 or check_amount(problem.model.lam, "lam (λ)"):
        return None
    degree = problem.model.degree if degree is None else degree
    columns = PolynomialBasis(degree).fit_transform(problem.X)
    U, s, _Vt = np.linalg.svd(columns, full_matrices=False)
    real = significant(s, columns.shape)
    if (s[real] < 1e-7 * s[0]).any():  # so badly conditioned that each fit rounds its own way
        return None
    U, centred = U[:, real], y - y.mean()
    residuals = centred - U @ (centred @ U)
    room = 1 - (1 / m + np.einsum("ij,ij->i", U, U))  # 1 − leverage
    alone = room < 1e-4  # the fit bends to pass through such a row, and the formula nears 0/0
    missed_by = residuals / np.where(alone, 1, room)
    predictions = y - missed_by
    training = np.maximum(residuals @ residuals - residuals * missed_by, 0) / (m - 1)
    for row in np.flatnonzero(alone):
        others = np.delete(np.arange(m), row)
        model = problem.fit(others, degree=degree)
        predictions[row] = model.predict(problem.X[[row]])[0]
        training[row] = mean_squared_error(*problem.answers(model, others))
    return LeftOut(predictions, (predictions - y) ** 2, training)


def linear_curve(
    problem: Problem, name: str, values: list[Any], cv: Any
) -> tuple[Matrix, Matrix] | None:
    """Training and validation errors, per value and split, making each split's columns once.

    A lower degree uses the first columns of a higher one, and one SVD serves every λ.
    """
    if not applies(problem) or name not in ("degree", "lam"):
        return None
    X, y, model = problem.X, problem.y, problem.model
    degrees = [check_count(d, "degree") for d in (values if name == "degree" else [model.degree])]
    lams = np.array(
        [[check_amount(v, "lam (λ)")] for v in (values if name == "lam" else [model.lam])]
    )
    if name == "degree":
        fits = [fit for degree in degrees if (fit := leave_one_out(problem, cv, degree))]
        if len(fits) == len(degrees):
            return np.array([f.training_errors for f in fits]), np.array([f.errors for f in fits])

    training, validation = [], []
    for train, held_out in problem.splits(cv):
        basis, mean = PolynomialBasis(max(degrees)), y[train].mean()
        columns = basis.fit_transform(X[train])
        weights: Matrix = np.zeros((len(degrees), len(lams), columns.shape[1]))
        for of_degree, degree in zip(weights, degrees, strict=True):
            width = count_columns(X.shape[1], degree)
            of_degree[:, :width] = ridge_weights(columns[:, :width], y[train] - mean, lams)
        weights = weights.reshape(len(values), -1)
        training.append(np.mean((weights @ columns.T - (y[train] - mean)) ** 2, axis=1))
        columns = basis.transform(X[held_out])
        validation.append(np.mean((weights @ columns.T - (y[held_out] - mean)) ** 2, axis=1))
    return np.transpose(training), np.transpose(validation)
