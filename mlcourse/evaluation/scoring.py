"""What each metric needs from a model, and how its values over several folds are summed up."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from mlcourse.inputs import Data, Matrix, Vector
from mlcourse.words import _

Metric = Callable[..., Any]

# By name, so that scikit-learn's functions of the same names are understood too.
FOR_NUMBERS = {
    "mean_squared_error",
    "root_mean_squared_error",
    "mean_absolute_error",
    "r2_score",
}
FOR_RANKINGS = {"roc_auc_score", "average_precision_score"}
FOR_PROBABILITIES = {"log_loss", "brier_score_loss"}
PER_CLASS = {
    "precision_score",
    "recall_score",
    "specificity_score",
    "fall_out_score",
    "f1_score",
    "fbeta_score",
}
FOR_CLASSES = {"accuracy_score", "mean_cost", "zero_one_loss", "cohen_kappa_score", *PER_CLASS}


class Scorer:
    """A metric, and the classes of the whole dataset (None for regression)."""

    def __init__(self, metric: Metric, classes: Vector | None) -> None:
        self.metric, self.classes = metric, classes
        self.name = metric_name(metric)
        self.options = dict(getattr(metric, "keywords", {}))
        # One fold may lack a class, so the metric is told of them all.
        averaged = self.name in PER_CLASS and self.options.get("average", "binary") != "binary"
        if averaged or self.name == "log_loss":
            self.options.setdefault("labels", classes)

    @property
    def higher_is_better(self) -> bool:
        if self.name == "fall_out_score" or self.name.endswith(("loss", "error", "cost")):
            return False
        if self.name.endswith("score"):
            return True
        raise ValueError(
            f"Is a higher {self.name} better or worse? End the function's name with "
            "_score if better, and with _error or _loss if worse."
        )

    @property
    def positive_column(self) -> int:
        """Where the positive class stands in `classes`."""
        found = [] if self.classes is None else self.classes.tolist()
        if len(found) != 2:
            raise ValueError(f"This needs two classes, but there are {len(found)}.")
        default = 1 if 1 in found and self.name != "roc_auc_score" else found[1]
        positive = self.options.get("pos_label", default)
        if positive not in found:
            raise ValueError(f"pos_label={positive!r} is not one of the labels {found}.")
        return found.index(positive)

    def output(self, model: Any, X: Data) -> Vector:
        """What the metric takes: a fitted model's predictions, probabilities or scores."""
        if self.name == "log_loss":
            return self.probabilities(model, X)
        if self.name in FOR_RANKINGS and hasattr(model, "decision_function"):
            return model.decision_function(X) * (1 if self.positive_column else -1)
        if self.name in FOR_RANKINGS | FOR_PROBABILITIES:
            return self.probabilities(model, X)[:, self.positive_column]
        return np.asarray(model.predict(X))

    def probabilities(self, model: Any, X: Data) -> Matrix:
        """One column per class; a class that the model never saw gets probability 0."""
        if self.classes is None or not hasattr(model, "predict_proba"):
            raise ValueError(f"{self.name} needs probabilities, and {model!r} gives none.")
        known = model.predict_proba(X)
        full = np.zeros((len(known), len(self.classes)))
        full[:, np.searchsorted(self.classes, model.classes_)] = known
        return full

    def __call__(self, y: Vector, output: Vector) -> float:
        value = self.metric(y, output, **self.options)
        if np.ndim(value):
            raise ValueError(f'{self.name} must give one number. Try average="macro".')
        return float(value)

    def if_defined(self, y: Vector, output: Vector) -> float:
        """The score, or NaN where the metric is undefined on these rows."""
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            value = self(y, output)
        one_class = self.name in FOR_RANKINGS and (y == y[0]).all()
        undefined = any(w.category.__name__ == "UndefinedMetricWarning" for w in caught)
        if self.name in FOR_RANKINGS and (one_class or undefined):
            raise ValueError(
                f"{self.name} is undefined on a fold that lacks a class, and scores from different "
                "models cannot be pooled. Use stratified folds, few enough for the rarer class."
            )
        return np.nan if undefined else value


@dataclass
class Tally:
    """One model's scores, fold by fold."""

    scorer: Scorer
    keep: bool = True  # the outputs too, in case they must be pooled
    scores: list[float] = field(default_factory=list)
    folds: list[tuple[Vector, Vector]] = field(default_factory=list)

    def add(self, y: Vector, output: Vector) -> None:
        self.scores.append(self.scorer.if_defined(y, output))
        if self.keep:
            self.folds.append((y, output))

    @property
    def pooled(self) -> bool:
        return bool(np.isnan(self.scores).any())

    @property
    def mean(self) -> float:
        """The mean over folds; if one has no score, a single score for all their rows together."""
        if not self.pooled:
            return float(np.mean(self.scores))
        y, output = map(np.concatenate, zip(*self.folds, strict=True))
        return self.scorer(y, output)


def metric_title(name: str) -> str:
    """What a table calls the metric."""
    titles = {
        "mean_squared_error": _("mean squared error"),
        "root_mean_squared_error": _("root mean squared error"),
        "r2_score": "R²",
        "zero_one_loss": _("0/1 error"),
        "accuracy_score": _("accuracy"),
        "log_loss": _("log loss"),
        "precision_score": _("precision"),
        "recall_score": _("recall"),
        "specificity_score": _("specificity"),
        "fall_out_score": _("fall-out"),
        "f1_score": "F1",
        "fbeta_score": "F-β",
        "cohen_kappa_score": _("Cohen's kappa"),
        "roc_auc_score": "AUC",
        "mean_cost": _("mean cost"),
        "average_precision_score": _("average precision"),
        "brier_score_loss": _("Brier score"),
    }
    return titles.get(name, name)


def metric_name(metric: Metric) -> str:
    if not callable(metric):
        raise ValueError(f"metric must be a function, such as metrics.r2_score, not {metric!r}.")
    return str(getattr(getattr(metric, "func", metric), "__name__", "metric"))
