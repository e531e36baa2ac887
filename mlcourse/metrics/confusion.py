"""The confusion matrix, and the metrics that are read from it.

`average` says what to do with more than two classes, each taken in turn as the positive one:
None gives one value per class, "macro" their mean, "weighted" their mean weighted by class size,
and "micro" adds up the counts first. The default, "binary", gives the value for `pos_label`.
`zero_division` replaces a value that is 0/0; the default gives 0 and a warning.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlcourse.inputs import Data, Matrix, Vector, as_labels, check_amount, check_size
from mlcourse.metrics.labels import check_positive, encode, label_pair
from mlcourse.metrics.undefined import undefined

AVERAGES = ("binary", "macro", "weighted", "micro", None)
Fraction = Callable[[Vector, Vector, Vector, Vector], tuple[Vector, Vector]]


def confusion_matrix(y_true: Data, y_pred: Data, *, labels: Data = None) -> Matrix:
    """Counts, with true classes in rows and predicted ones in columns: [[TN, FP], [FN, TP]].

    Classes are sorted unless `labels` lists them. 0/1 labels always give a 2 × 2 matrix.
    """
    classes, counts = count_pairs(y_true, y_pred)
    if labels is None:
        if classes.tolist() not in ([0], [1]):
            return counts
        labels = [0, 1]
    places = places_of(labels, classes)
    return np.pad(counts, (0, 1))[np.ix_(places, places)]


def accuracy_score(y_true: Data, y_pred: Data) -> float:
    """The share of examples whose class is predicted correctly."""
    y, p = label_pair(y_true, y_pred)
    return float(np.mean(y == p))


def zero_one_loss(y_true: Data, y_pred: Data) -> float:
    """The 0/1 error: the share of examples whose class is predicted wrongly."""
    y, p = label_pair(y_true, y_pred)
    return float(np.mean(y != p))


def precision_score(y_true: Data, y_pred: Data, **options: Any) -> Any:
    """TP / (TP + FP): of the examples predicted positive, the share that are positive.

    Options: labels, pos_label, average, zero_division.
    """
    why = "Precision", "no example is predicted positive"
    return ratio(lambda tp, fp, fn, tn: (tp, tp + fp), why, y_true, y_pred, **options)


def recall_score(y_true: Data, y_pred: Data, **options: Any) -> Any:
    """TP / (TP + FN): of the positive examples, the share that are found. Options as precision."""
    why = "Recall", "no example is positive"
    return ratio(lambda tp, fp, fn, tn: (tp, tp + fn), why, y_true, y_pred, **options)


def specificity_score(y_true: Data, y_pred: Data, **options: Any) -> Any:
    """TN / (TN + FP): of the negative examples, the share left alone. Options as precision."""
    why = "Specificity", "no example is negative"
    return ratio(lambda tp, fp, fn, tn: (tn, tn + fp), why, y_true, y_pred, **options)


def fall_out_score(y_true: Data, y_pred: Data, **options: Any) -> Any:
    """FP / (FP + TN), the false positive rate: 1 − specificity. Options as precision."""
    why = "Fall-out", "no example is negative"
    return ratio(lambda tp, fp, fn, tn: (fp, fp + tn), why, y_true, y_pred, **options)


def fbeta_score(y_true: Data, y_pred: Data, *, beta: float, **options: Any) -> Any:
    """(1 + β²)·P·R / (β²·P + R). A larger β favours recall. Options as precision.

    In counts it is defined even where P or R is not: (1 + β²)TP / ((1 + β²)TP + β²FN + FP).
    """
    b2 = check_amount(beta, "beta") ** 2

    def fraction(tp: Vector, fp: Vector, fn: Vector, tn: Vector) -> tuple[Vector, Vector]:
        return (1 + b2) * tp, (1 + b2) * tp + b2 * fn + fp

    why = "The F score", "no example is positive or predicted positive"
    return ratio(fraction, why, y_true, y_pred, **options)


def f1_score(y_true: Data, y_pred: Data, **options: Any) -> Any:
    """2·P·R / (P + R), the harmonic mean of precision and recall. Options as precision."""
    return fbeta_score(y_true, y_pred, beta=1, **options)


def cohen_kappa_score(y1: Data, y2: Data, *, labels: Data = None) -> float:
    """κ = (observed − chance) / (1 − chance), with chance agreement from both margins."""
    counts = confusion_matrix(y1, y2, labels=labels)
    m = max(counts.sum(), 1)  # dividing last leaves no rounding error where κ is exactly 0
    observed, chance = np.trace(counts) / m, counts.sum(axis=1) @ counts.sum(axis=0) / m**2
    if chance == 1 or not counts.any():
        return undefined("Kappa", "only one class occurs, so agreement is certain", np.nan)
    return float((observed - chance) / (1 - chance))


def count_pairs(y_true: Data, y_pred: Data) -> tuple[Vector, Matrix]:
    """The k classes that occur, and their k × k matrix: each (true, predicted) pair is a bin."""
    classes, (true, predicted) = encode(*label_pair(y_true, y_pred))
    k = len(classes)
    check_size(k, k, f"A confusion matrix of {k} classes")
    return classes, np.bincount(true * k + predicted, minlength=k * k).reshape(k, k)


def places_of(labels: Data, classes: Vector) -> list[int]:
    """Each label's position in `classes`; −1, where callers keep a spare, if it never occurs."""
    wanted, found = as_labels(labels, "labels").tolist(), classes.tolist()
    if not set(wanted) & set(found) or len(set(wanted)) < len(wanted):
        raise ValueError(f"labels={wanted} must list, once each, classes among {found}.")
    return [found.index(label) if label in found else -1 for label in wanted]


def ratio(
    fraction: Fraction,
    why: tuple[str, str],
    y_true: Data,
    y_pred: Data,
    *,
    labels: Data = None,
    pos_label: object = 1,
    average: str | None = "binary",
    zero_division: float | str = "warn",
) -> Any:
    """A fraction of TP, FP, FN and TN, for each class and then averaged."""
    if average not in AVERAGES:
        raise ValueError(f"average must be one of {AVERAGES}, not {average!r}.")
    classes, counts = count_pairs(y_true, y_pred)
    found = classes.tolist()
    if average != "binary":
        places = places_of(classes if labels is None else labels, classes)
    elif len(found) > 2:
        raise ValueError(f'There are {len(found)} classes: choose an average, such as "macro".')
    else:
        positive = check_positive(classes, pos_label)
        places = [found.index(positive) if positive in found else -1]

    counts = np.pad(counts, (0, 1))
    tp = np.diag(counts)[places]
    fp, fn = counts.sum(axis=0)[places] - tp, counts.sum(axis=1)[places] - tp
    above, below = fraction(tp, fp, fn, counts.sum() - tp - fp - fn)
    if average == "micro":
        above, below = above.sum(keepdims=True), below.sum(keepdims=True)
    instead = 0.0 if zero_division == "warn" else float(zero_division)
    if zero_division == "warn" and not below.all():
        undefined(why[0], why[1] + ("" if len(below) == 1 else " for some class"), instead)
    values = np.divide(above, below, out=np.full(len(below), instead), where=below > 0)
    if average is None:
        return values
    known = ~np.isnan(values)  # zero_division=np.nan asks to leave such classes out
    weights = (tp + fn)[known] if average == "weighted" and (tp + fn)[known].any() else None
    return float(np.average(values[known], weights=weights)) if known.any() else np.nan
