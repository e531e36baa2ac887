"""How far predicted numbers are from the true ones."""

import numpy as np

from mlcourse.inputs import Data, Vector, as_vector, same_length
from mlcourse.metrics.undefined import undefined


def residuals(y_true: Data, y_pred: Data) -> Vector:
    """h − y for each example."""
    y, h = as_vector(y_true, "y_true"), as_vector(y_pred, "y_pred")
    same_length(y_true=y, y_pred=h)
    return h - y


def mean_squared_error(y_true: Data, y_pred: Data) -> float:
    """MSE = 1/m Σ (h − y)². Unlike the training cost, it has no ½ and no penalty."""
    return float(np.mean(residuals(y_true, y_pred) ** 2))


def root_mean_squared_error(y_true: Data, y_pred: Data) -> float:
    """RMSE = √MSE, in the units of y."""
    return mean_squared_error(y_true, y_pred) ** 0.5


def mean_absolute_error(y_true: Data, y_pred: Data) -> float:
    """MAE = 1/m Σ |h − y|, in the units of y."""
    return float(np.mean(np.abs(residuals(y_true, y_pred))))


def r2_score(y_true: Data, y_pred: Data) -> float:
    """R² = 1 − MSE / variance of y. It is 1 for perfect predictions, and 0 for the mean of y."""
    error, y = mean_squared_error(y_true, y_pred), as_vector(y_true)
    if len(y) < 2:
        return undefined("R²", "there is only one row", np.nan)
    if y.min() == y.max():
        return undefined("R²", "every y is the same", float(error == 0))
    return 1 - error / float(y.var())
