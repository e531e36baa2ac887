"""The checks and bookkeeping that every evaluation starts with."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from numbers import Integral
from typing import Any

import numpy as np

from mlcourse.display import progress
from mlcourse.evaluation import scoring
from mlcourse.evaluation.scoring import Metric, Scorer, metric_name
from mlcourse.inputs import (
    Data,
    Vector,
    as_column,
    as_labels,
    as_matrix,
    as_vector,
    same_length,
    take,
)
from mlcourse.metrics import mean_squared_error, zero_one_loss
from mlcourse.models import ZeroR
from mlcourse.models.base import Model
from mlcourse.models.zero_r import looks_like_classes
from mlcourse.splits import GroupKFold, KFold, StratifiedKFold
from mlcourse.splits.folds import Split

CLASSIFIER_METRICS = scoring.FOR_CLASSES | scoring.FOR_RANKINGS | scoring.FOR_PROBABILITIES


class Problem:
    """A model, checked data and a metric that suits them."""

    def __init__(
        self, model: Any, X: Data, y: Data, metric: Metric | None = None, groups: Data = None
    ) -> None:
        if isinstance(model, type) or not hasattr(model, "fit"):
            raise ValueError(f"Expected a model, such as LinearRegression(), not {model!r}.")
        y = as_column(y)
        name = "" if metric is None else metric_name(metric)
        self.classifies = classifies(model, y, name)
        if name in CLASSIFIER_METRICS and not self.classifies:
            raise ValueError(f"{name} is for classifiers, and {model!r} predicts numbers.")
        if isinstance(model, ZeroR) and model.task == "auto":  # decide once, not fold by fold
            model = ZeroR("classification" if self.classifies else "regression")
        self.model, self.X = model, rows_for(model, X)
        self.y = as_labels(y) if self.classifies else as_vector(y)
        self.groups = None if groups is None else as_column(groups, "groups")
        same_length(X=self.X, y=self.y, **({} if groups is None else {"groups": groups}))
        default = zero_one_loss if self.classifies else mean_squared_error
        self.scorer = Scorer(metric or default, np.unique(self.y) if self.classifies else None)

    def fit(self, rows: Vector, **hyperparameters: Any) -> Any:
        """A fresh copy of the model, fitted on these rows alone."""
        clone = getattr(self.model, "__sklearn_clone__", None)
        model = clone() if clone else deepcopy(self.model)
        if hyperparameters:
            model.set_params(**hyperparameters)
        model.fit(take(self.X, rows), self.y[rows])
        return model

    def answers(self, model: Any, rows: Vector) -> tuple[Vector, Vector]:
        """The truth for these rows, and the model's output as the metric wants it."""
        return self.y[rows], self.scorer.output(model, take(self.X, rows))

    def splitter(self, cv: Any) -> Any:
        """A splitter or a list of splits; either can be gone through more than once."""
        if isinstance(cv, Integral):
            if self.groups is not None:
                return GroupKFold(int(cv))
            return (StratifiedKFold if self.classifies else KFold)(int(cv))
        if isinstance(cv, type | str) or not (hasattr(cv, "split") or np.iterable(cv)):
            raise ValueError(f"cv must be a number of folds, a splitter or a list, not {cv!r}.")
        splits = cv if hasattr(cv, "split") else list(cv)
        if splits == []:
            raise ValueError("cv holds no splits.")
        return splits

    def splits(self, cv: Any, bar: bool = True) -> Iterator[Split]:
        """Each (training, held-out) pair of row positions, refused if it would leak."""
        cv = self.splitter(cv)
        pairs = cv if isinstance(cv, list) else cv.split(self.X, self.y, self.groups)
        for pair in progress(pairs, self.count(cv)) if bar else pairs:
            if len(pair) != 2:
                raise ValueError("Each split in cv must be a pair: (training rows, held-out rows).")
            train, held_out = map(self._positions, pair)
            if np.isin(held_out, train).any():
                raise ValueError("A split in cv holds out rows that it also trains on.")
            if self.groups is not None and np.isin(self.groups[held_out], self.groups[train]).any():
                raise ValueError("cv puts one group on both sides of a split. Use GroupKFold.")
            yield train, held_out

    def count(self, cv: Any) -> int:
        """The number of splits in what `splitter` returned."""
        return len(cv) if isinstance(cv, list) else cv.get_n_splits(self.X, self.y, self.groups)

    def _positions(self, rows: Data) -> Vector:
        rows, m = np.asarray(rows), len(self.y)
        if rows.ndim != 1 or not rows.size or rows.dtype.kind not in "biu":
            raise ValueError(
                "Each part of a split in cv must be a list of row positions, not empty."
            )
        if rows.dtype.kind == "b":
            same_length(y=self.y, mask=rows)
            return self._positions(np.flatnonzero(rows))
        if rows.min() < 0 or rows.max() >= m:
            raise ValueError(f"A split in cv names a row outside 0 to {m - 1}.")
        return rows


def classifies(model: Any, y: Vector, metric: str = "") -> bool:
    """Whether the task is classification: by the model, else the metric, else the look of y."""
    if isinstance(model, Model):
        kind = model.kind()
    elif hasattr(model, "__sklearn_tags__"):
        kind = model.__sklearn_tags__().estimator_type
    else:
        kind = None
    if kind is not None:
        return kind == "classifier"
    return metric in CLASSIFIER_METRICS or (
        metric not in scoring.FOR_NUMBERS and looks_like_classes(y)
    )


def rows_for(model: Any, X: Data) -> Data:
    """X as this model takes it. A Pipeline may want its DataFrame whole, with text and gaps."""
    if isinstance(model, Model) and not isinstance(model, ZeroR):
        return as_matrix(X)
    if np.ndim(X) == 1 and np.asarray(X).dtype.kind in "biuf":
        return X.to_frame() if hasattr(X, "to_frame") else np.reshape(X, (-1, 1))
    return X


@contextmanager
def each_warning_once() -> Iterator[None]:
    """Two hundred fits with the same complaint make it once."""
    caught: list[warnings.WarningMessage] = []
    try:
        with warnings.catch_warnings(record=True) as caught:
            yield
    finally:
        for category, message in dict.fromkeys((w.category, str(w.message)) for w in caught):
            warnings.warn(message, category, stacklevel=4)
