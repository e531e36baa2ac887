"""The baseline: a model that never looks at the features."""

from typing import Self

import numpy as np

from mlcourse.inputs import Data, Matrix, Vector, as_column, as_labels, as_vector, same_length
from mlcourse.models.base import Model

KINDS = {"auto": None, "classification": "classifier", "regression": "regressor"}


class ZeroR(Model):
    """Always predicts the training set's mean, or its commonest class (the first, in a tie).

    task: "regression", "classification", or "auto" to decide by `looks_like_classes`.
    """

    def __init__(self, task: str = "auto") -> None:
        self.task = task

    def kind(self) -> str | None:
        if hasattr(self, "constant_"):
            return "classifier" if hasattr(self, "classes_") else "regressor"
        return KINDS.get(self.task)

    def fit(self, X: Data, y: Data) -> Self:
        if self.task not in KINDS:
            raise ValueError(f"task must be one of {tuple(KINDS)}, not {self.task!r}.")
        y = as_column(y)
        same_length(X=X, y=y)
        vars(self).pop("classes_", None)
        if self.task == "classification" or (self.task == "auto" and looks_like_classes(y)):
            self.classes_, counts = np.unique(as_labels(y), return_counts=True)
            self.shares_ = counts / len(y)
            self.constant_ = self.classes_[counts.argmax()]
        else:
            self.constant_ = as_vector(y).mean()
        self.n_features_in_ = np.shape(X)[1] if np.ndim(X) == 2 else 1
        return self

    def predict(self, X: Data) -> Vector:
        self._check_fitted()
        return np.full(same_length(X=X), self.constant_)

    def predict_proba(self, X: Data) -> Matrix:
        """Each class's share of the training set, for every example alike."""
        self._check_fitted()
        if self.kind() != "classifier":
            raise ValueError('This ZeroR predicts a mean. Use ZeroR(task="classification").')
        return np.tile(self.shares_, (same_length(X=X), 1))


def looks_like_classes(y: Vector) -> bool:
    """Text, booleans, zeros and ones, or up to 20 integers that occur twice each on average."""
    if y.dtype.kind not in "iuf":
        return True
    values = set(np.unique(y).tolist())
    if values <= {0, 1} or values == {-1, 1}:
        return True
    return y.dtype.kind != "f" and len(values) <= min(20, max(len(y) / 2, 2)) and len(y) > 2
