"""Training and validation scores as a hyperparameter, or the number of rows, changes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np

from mlcourse.display import Result, Table, progress
from mlcourse.evaluation.cross_validation import pooled_note
from mlcourse.evaluation.problem import Problem, each_warning_once
from mlcourse.evaluation.scoring import Metric, Scorer, Tally
from mlcourse.evaluation.shortcuts import linear_curve
from mlcourse.inputs import Data, Matrix, Vector, check_amount
from mlcourse.words import _

# Given a split's training rows: for each point of a curve, the rows to use and the hyperparameters.
Plan = Callable[[Vector], Iterator[tuple[Vector, dict[str, Any]]]]


@dataclass(frozen=True, repr=False)
class Curve(Result):
    """A mean score per value, on the rows fitted and on the rows held out."""

    name: str
    values: Vector
    scorer: Scorer
    train_scores: Matrix  # one row per value, one column per split
    validation_scores: Matrix
    train: Vector
    validation: Vector

    @property
    def pooled(self) -> bool:
        return bool(np.isnan([self.train_scores, self.validation_scores]).any())

    def table(self) -> Table:
        rows = list(zip(self.values.tolist(), self.train, self.validation, strict=True))
        note = pooled_note() if self.pooled else ""
        return Table([self.name, _("training"), _("validation")], rows, note)


class ValidationCurve(Curve):
    @property
    def best(self) -> Any:
        """The value with the best validation score; the first of them, in a tie."""
        if np.isnan(self.validation).any():
            raise ValueError(f"{self.scorer.name} is undefined for some value, so none is best.")
        pick = np.argmax if self.scorer.higher_is_better else np.argmin
        return self.values.tolist()[pick(self.validation)]


class LearningCurve(Curve):
    @property
    def sizes(self) -> Vector:
        return self.values


@each_warning_once()
def validation_curve(
    model: Any,
    X: Data,
    y: Data,
    name: str,
    values: Iterable[Any],
    cv: Any = 10,
    metric: Metric | None = None,
    groups: Data = None,
) -> ValidationCurve:
    """Try each value of the hyperparameter `name` ("degree", say) on the same splits."""
    problem = Problem(model, X, y, metric, groups)
    values = [v.item() if isinstance(v, np.generic) else v for v in values]
    if not values:
        raise ValueError("values is empty.")
    # An array of objects keeps None, tuples and whole numbers among fractions as they are.
    plain = len({type(v) for v in values}) == 1 and np.isscalar(values[0])
    listed = np.array(values) if plain else np.fromiter(values, dtype=object)
    if scores := linear_curve(problem, name, values, cv):
        means = [matrix.mean(axis=1) for matrix in scores]
        return ValidationCurve(name, listed, problem.scorer, *scores, *means)

    def plan(train: Vector) -> Iterator[tuple[Vector, dict[str, Any]]]:
        return ((train, {name: value}) for value in values)

    traced = trace(problem, problem.splitter(cv), plan, len(values))
    return ValidationCurve(name, listed, problem.scorer, *traced)


@each_warning_once()
def learning_curve(
    model: Any,
    X: Data,
    y: Data,
    sizes: Iterable[float],
    cv: Any = 10,
    metric: Metric | None = None,
    groups: Data = None,
) -> LearningCurve:
    """Fit on more and more of each split's training rows, taken in a fixed random order.

    A size is a number of rows, or a share (up to 1.0) of the smallest training part.
    """
    problem = Problem(model, X, y, metric, groups)
    cv = problem.splitter(cv)
    most = min(len(train) for train, _held_out in problem.splits(cv, bar=False))
    counts = [rows_in(size, most) for size in sizes]
    if not counts:
        raise ValueError("sizes is empty.")
    rng = np.random.RandomState(0)

    def plan(train: Vector) -> Iterator[tuple[Vector, dict[str, Any]]]:
        order = rng.permutation(train)  # the first rows of a sorted table are no fair sample
        if problem.classifies:
            order = order[spread_classes(problem.y[order])]
        return ((order[:count], {}) for count in counts)

    traced = trace(problem, cv, plan, len(counts))
    return LearningCurve("m", np.array(counts), problem.scorer, *traced)


def trace(problem: Problem, cv: Any, plan: Plan, points: int, keep: bool = False) -> list[Matrix]:
    """The loop behind both curves: scores per split, then means, for training and validation."""
    training = [Tally(problem.scorer, keep) for _point in range(points)]
    validation = [Tally(problem.scorer) for _point in range(points)]
    fits = (
        (point, rows, hyperparameters, held_out)
        for train, held_out in problem.splits(cv, bar=False)
        for point, (rows, hyperparameters) in enumerate(plan(train))
    )
    for point, rows, hyperparameters, held_out in progress(fits, points * problem.count(cv)):
        model = problem.fit(rows, **hyperparameters)
        training[point].add(*problem.answers(model, rows))
        validation[point].add(*problem.answers(model, held_out))
        if not keep and np.isnan(training[point].scores[-1]):
            # Rare, and costly in memory: start again, keeping the training outputs to pool them.
            return trace(problem, cv, plan, points, keep=True)
    scores = [np.array([tally.scores for tally in side]) for side in (training, validation)]
    return scores + [np.array([tally.mean for tally in side]) for side in (training, validation)]


def rows_in(size: float, most: int) -> int:
    check_amount(size, "Each size", zero=False)
    count = size if isinstance(size, Integral) or size > 1 else int(round(size * most, 6))
    if not 1 <= count <= most or count != int(count):
        raise ValueError(f"The size {size} must come to 1 to {most} rows: a split has no more.")
    return int(count)


def spread_classes(y: Vector) -> Vector:
    """An order that starts with one row of each class, and keeps their mix from there on."""
    place = np.empty(len(y))
    for label in np.unique(y):
        rows = np.flatnonzero(y == label)
        place[rows] = np.arange(len(rows)) / len(rows)
    return np.argsort(place, kind="stable")
