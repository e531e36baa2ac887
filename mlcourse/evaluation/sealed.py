"""A test set that keeps count of how often it is looked at."""

import hashlib
import warnings
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcourse.display import Result, Table
from mlcourse.evaluation.problem import Problem, rows_for
from mlcourse.evaluation.scoring import (
    FOR_NUMBERS,
    FOR_PROBABILITIES,
    FOR_RANKINGS,
    Metric,
    Scorer,
    metric_title,
)
from mlcourse.inputs import Data, Vector, as_column, as_vector, same_length
from mlcourse.models import ZeroR
from mlcourse.words import _


class SecondLookWarning(UserWarning):
    """The test set has now judged more than one model."""


@dataclass(frozen=True, repr=False)
class SealedScore(Result):
    metric: str
    score: float
    predictions: Vector
    baseline: float | None
    looks: int  # the different models or thresholds scored on this test set so far

    def table(self) -> Table:
        columns: dict[str, object] = {
            _("metric"): metric_title(self.metric),
            _("test rows"): len(self.predictions),
        }
        columns |= {_("model"): self.score}
        if self.baseline is not None:
            columns |= {_("baseline"): self.baseline}
        note = second_look(self.looks) if self.looks > 1 else ""
        return Table(list(columns), [list(columns.values())], note)


def second_look(looks: int) -> str:
    return _(
        "This test set has now scored {looks} different candidates. "
        "If you choose between them by these scores, the winner's tends to be optimistic."
    ).format(looks=looks)


class SealedTestSet:
    """Rows put aside for one final score. Make every choice on validation data first."""

    def __init__(self, X: Data, y: Data) -> None:
        self._X, self._y = deepcopy(X), as_column(y).copy()
        same_length(X=self._X, y=self._y)
        self._seen: set[tuple[bytes, float | None]] = set()

    def __len__(self) -> int:
        return len(self._y)

    def __repr__(self) -> str:
        return f"SealedTestSet(rows={len(self)}, looks={len(self._seen)})"

    def score(
        self,
        model: Any,
        metric: Metric | None = None,
        threshold: float | None = None,
        baseline: Any = None,
    ) -> SealedScore:
        """Score a fitted model, and beside it a fitted `baseline` such as ZeroR.

        With `threshold`, the model predicts the positive class when its probability (or its
        score, if it has no probabilities) is at least that. The same model may be scored again,
        by any metric; a different one gets a warning.
        """
        scorer, X = self._scorer(model, metric), rows_for(model, self._X)
        predictions = np.asarray(model.predict(X))
        evidence = predictions
        if scorer.classes is not None and hasattr(model, "predict_proba"):
            evidence = scorer.probabilities(model, X)
        if threshold is not None:
            predictions = apply_threshold(scorer, model, X, threshold)
        takes_scores = scorer.name in FOR_RANKINGS | FOR_PROBABILITIES
        score = scorer(self._y, scorer.output(model, X) if takes_scores else predictions)

        reference = None
        if baseline is not None:
            other = self._scorer(baseline, scorer.metric)
            reference = other(self._y, other.output(baseline, rows_for(baseline, self._X)))

        # A model is known by what it says, so refitting the same one is no second look.
        said = repr(evidence.tolist()).encode()
        self._seen.add((hashlib.sha256(said).digest(), threshold))
        if len(self._seen) > 1:
            warnings.warn_explicit(second_look(len(self._seen)), SecondLookWarning, "mlcourse", 0)
        return SealedScore(scorer.name, score, predictions, reference, len(self._seen))

    def _scorer(self, model: Any, metric: Metric | None) -> Scorer:
        scorer = Problem(model, self._X, self._y, metric).scorer
        if scorer.classes is None:
            return scorer
        if isinstance(model, ZeroR) and scorer.name in FOR_NUMBERS:
            raise ValueError('This ZeroR took y for classes. Use ZeroR(task="regression").')
        return Scorer(
            scorer.metric, np.union1d(scorer.classes, getattr(model, "classes_", self._y))
        )


def apply_threshold(scorer: Scorer, model: Any, X: Data, threshold: float) -> Vector:
    if scorer.classes is None:
        raise ValueError(f"A threshold is for classifiers, and {model!r} predicts numbers.")
    positive = scorer.positive_column
    as_vector([threshold], "threshold")
    if hasattr(model, "predict_proba"):
        if not 0 <= threshold <= 1:
            raise ValueError(f"A threshold on probabilities lies between 0 and 1; got {threshold}.")
        scores = scorer.probabilities(model, X)[:, positive]
    else:
        scores = model.decision_function(X) * (1 if positive else -1)
    return scorer.classes[np.where(scores >= threshold, positive, 1 - positive)]
