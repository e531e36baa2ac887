"""Fit on some rows, score on the others, and repeat."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcourse.display import Result, Table
from mlcourse.evaluation.problem import Problem, each_warning_once
from mlcourse.evaluation.scoring import FOR_PROBABILITIES, FOR_RANKINGS, Metric, Tally, metric_title
from mlcourse.evaluation.shortcuts import leave_one_out
from mlcourse.inputs import Data, Matrix, Vector, take
from mlcourse.words import _


@dataclass(frozen=True, repr=False)
class CrossValidation(Result):
    """The held-out scores. `predictions` and `probabilities` need each row held out just once."""

    metric: str
    scores: Vector  # one per split; NaN where the metric is undefined
    mean: float
    pooled: bool  # `mean` is one score for all held-out rows together, not a mean of `scores`
    predictions: Vector | None  # for each row, from the model that did not see it
    probabilities: Matrix | None = None  # likewise, with one column per class

    def table(self) -> Table:
        header = [_("metric"), _("splits"), _("mean"), _("lowest"), _("highest")]
        row = [
            metric_title(self.metric),
            len(self.scores),
            self.mean,
            self.scores.min(),
            self.scores.max(),
        ]
        if self.pooled:
            return Table([*header[:2], _("pooled score")], [row[:3]], pooled_note())
        return Table(header, [row])


def pooled_note() -> str:
    return _("The metric is undefined on some fold, so it was computed once on all folds' rows.")


@each_warning_once()
def cross_validate(
    model: Any, X: Data, y: Data, cv: Any = 10, metric: Metric | None = None, groups: Data = None
) -> CrossValidation:
    """Score the model on each held-out fold, after fitting a fresh copy on the other rows."""
    problem = Problem(model, X, y, metric, groups)
    if shortcut := leave_one_out(problem, cv):
        predictions, errors = shortcut.predictions, shortcut.errors
        return CrossValidation(
            problem.scorer.name, errors, float(errors.mean()), False, predictions
        )
    return run_folds(problem, cv, problem.fit)


def run_folds(problem: Problem, cv: Any, fit: Callable[[Vector], Any]) -> CrossValidation:
    """The loop itself. `fit` makes a model from the training rows' positions."""
    scorer, tally = problem.scorer, Tally(problem.scorer)
    rows, predictions, probabilities = [], [], []
    for train, held_out in problem.splits(cv):
        model = fit(train)
        y, output = problem.answers(model, held_out)
        tally.add(y, output)

        X = take(problem.X, held_out)
        rows.append(held_out)
        is_prediction = scorer.name not in FOR_RANKINGS | FOR_PROBABILITIES
        predictions.append(output if is_prediction else model.predict(X))
        if problem.classifies and hasattr(model, "predict_proba"):
            probabilities.append(scorer.probabilities(model, X))

    held_out = np.concatenate(rows)
    order = np.argsort(held_out)
    once_each = np.array_equal(held_out[order], np.arange(len(problem.y)))
    by_row, probabilities_by_row = (
        np.concatenate(parts)[order] if once_each and parts else None
        for parts in (predictions, probabilities)
    )
    scores = np.array(tally.scores)
    return CrossValidation(
        scorer.name, scores, tally.mean, tally.pooled, by_row, probabilities_by_row
    )
