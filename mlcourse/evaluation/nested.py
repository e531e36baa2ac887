"""Cross-validation of a whole procedure: choosing a hyperparameter, then fitting."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from mlcourse.evaluation.cross_validation import CrossValidation, run_folds
from mlcourse.evaluation.curves import validation_curve
from mlcourse.evaluation.problem import Problem, each_warning_once
from mlcourse.evaluation.scoring import Metric
from mlcourse.inputs import Data, Vector, take


@dataclass(frozen=True, repr=False)
class NestedCrossValidation(CrossValidation):
    chosen: list[Any] = field(default_factory=list)  # the value that each outer split chose


@each_warning_once()
def nested_cross_validate(
    model: Any,
    X: Data,
    y: Data,
    name: str,
    values: Iterable[Any],
    cv: Any = 5,
    inner_cv: Any = None,
    metric: Metric | None = None,
    groups: Data = None,
) -> NestedCrossValidation:
    """In each split, choose among `values` by cross-validating the training rows alone.

    The held-out rows then judge a choice that they had no part in. `inner_cv` is a number of
    folds or a splitter; by default it is the same as `cv`, or 5 if that is a list.
    """
    problem, values, chosen = Problem(model, X, y, metric, groups), list(values), []
    cv = problem.splitter(cv)
    if inner_cv is None:
        inner_cv = 5 if isinstance(cv, list) else cv

    def choose_and_fit(train: Vector) -> Any:
        rows = take(problem.X, train), problem.y[train]
        inner_groups = None if problem.groups is None else problem.groups[train]
        curve = validation_curve(problem.model, *rows, name, values, inner_cv, metric, inner_groups)
        chosen.append(curve.best)
        return problem.fit(train, **{name: curve.best})

    return NestedCrossValidation(**vars(run_folds(problem, cv, choose_and_fit)), chosen=chosen)
