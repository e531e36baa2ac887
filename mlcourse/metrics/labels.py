"""From class labels of any kind to the positions and booleans that the formulas count."""

import numpy as np

from mlcourse.inputs import Data, Vector, as_labels, same_length


def label_pair(y_true: Data, y_pred: Data) -> tuple[Vector, Vector]:
    y, p = as_labels(y_true, "y_true"), as_labels(y_pred, "y_pred")
    same_length(y_true=y, y_pred=p)
    if (y.dtype.kind in "US") != (p.dtype.kind in "US"):
        raise ValueError("One of y_true and y_pred holds text and the other numbers.")
    return y, p


def encode(*columns: Vector) -> tuple[Vector, list[Vector]]:
    """The classes that occur, sorted, and each label's position among them."""
    if all(column.dtype.kind in "biu" for column in columns):
        low, high = min(int(c.min()) for c in columns), max(int(c.max()) for c in columns)
        if low >= 0 and high < 1000:  # small whole numbers can be counted, without sorting
            codes = [column.astype(np.intp, copy=False) for column in columns]
            if high <= 1:
                return np.arange(low, high + 1), [c - low for c in codes] if low else codes
            occurs = np.sum([np.bincount(c, minlength=high + 1) for c in codes], axis=0) > 0
            position = np.cumsum(occurs) - 1
            return np.flatnonzero(occurs), codes if occurs.all() else [position[c] for c in codes]
    classes = np.unique(np.concatenate([np.unique(column) for column in columns]))
    return classes, [np.searchsorted(classes, column) for column in columns]


def check_positive(classes: Vector, pos_label: object) -> object:
    """The positive class: the one named, or 1 (True) when the labels leave no doubt."""
    found = classes.tolist()
    if len(found) > 2:
        raise ValueError(f"This needs two classes, but there are {len(found)}: {found[:10]}.")
    if pos_label is None and (set(found) <= {0, 1} or set(found) <= {-1, 1}):
        return 1
    same_kind = isinstance(pos_label, str) == isinstance(found[0], str)
    if pos_label in found or (len(found) == 1 and same_kind and pos_label is not None):
        return pos_label
    raise ValueError(f"Name the positive class with pos_label=. The labels are {found}.")


def positives(y_true: Data, pos_label: object = None) -> Vector:
    """True for each example of the positive class."""
    y = as_labels(y_true, "y_true")
    return y == check_positive(encode(y)[0], pos_label)
