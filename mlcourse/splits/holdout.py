"""One split: into training and test rows, or training, validation and test rows."""

import math
from numbers import Integral, Real

import numpy as np

from mlcourse.inputs import Data, Vector, as_labels, same_length, take

Seed = int | np.random.RandomState | None


def train_test_split(
    *arrays: Data,
    test_size: float | None = None,
    train_size: float | None = None,
    random_state: Seed = 0,
    shuffle: bool = True,
    stratify: Data = None,
) -> list[Data]:
    """`X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2)`

    A size is a share (0.2) or a number of rows (50); by default the test set gets a quarter.
    `stratify=y` gives both parts the same mix of classes.
    """
    m = count_rows(arrays, stratify)
    n_train, n_test = part_sizes(m, train_size, test_size, default=0.25)
    parts = draw_parts(m, n_train, n_test, generator(random_state), shuffle, stratify)
    return [take(array, rows) for array in arrays for rows in parts]


def train_validation_test_split(
    *arrays: Data,
    validation_size: float = 0.2,
    test_size: float = 0.2,
    random_state: Seed = 0,
    shuffle: bool = True,
    stratify: Data = None,
) -> list[Data]:
    """`X_train, X_cv, X_test, y_train, y_cv, y_test = train_validation_test_split(X, y)`

    Both sizes refer to all the rows, so the default is 60/20/20.
    """
    m, rng = count_rows(arrays, stratify), generator(random_state)
    n_cv = math.ceil(as_rows(validation_size, m, "validation_size"))
    n_test = math.ceil(as_rows(test_size, m, "test_size"))
    if n_cv + n_test >= m:
        raise ValueError(
            f"validation_size={validation_size} and test_size={test_size} take {n_cv + n_test} "
            f"of the {m} rows, which leaves the training set empty."
        )
    rest, test = draw_parts(m, m - n_test, n_test, rng, shuffle, stratify)
    labels = None if stratify is None else take(stratify, rest)
    train, cv = draw_parts(len(rest), len(rest) - n_cv, n_cv, rng, shuffle, labels)
    return [take(array, rows) for array in arrays for rows in (rest[train], rest[cv], test)]


def generator(seed: Seed) -> np.random.RandomState:
    return seed if isinstance(seed, np.random.RandomState) else np.random.RandomState(seed)


def count_rows(arrays: tuple[Data, ...], stratify: Data) -> int:
    if not arrays:
        raise ValueError("There is nothing to split: pass X, or X and y.")
    named = {f"array {place}": array for place, array in enumerate(arrays, 1)}
    return same_length(**named, **({} if stratify is None else {"stratify": stratify}))


def as_rows(size: float, m: int, name: str) -> float:
    """A share or a count, in rows. Rounding keeps 0.07 × 100 = 7.000000000000001 at 7."""
    if isinstance(size, Integral) and 0 < size < m:
        return size
    if isinstance(size, Real) and 0 < size < 1:
        return round(size * m, 6)
    raise ValueError(
        f"{name} must be a share between 0 and 1 or a whole number of rows below {m}, "
        f"so that no part is empty; got {size!r}."
    )


def part_sizes(
    m: int, train_size: float | None, test_size: float | None, default: float
) -> tuple[int, int]:
    """Rows to train on and to test on. A fraction of a row goes to the test set."""
    if train_size is None:
        n_test = math.ceil(as_rows(default if test_size is None else test_size, m, "test_size"))
        n_train = m - n_test
    else:
        n_train = math.floor(as_rows(train_size, m, "train_size"))
        n_test = m - n_train if test_size is None else math.ceil(as_rows(test_size, m, "test_size"))
    if min(n_train, n_test) < 1:
        raise ValueError(f"With {m} rows, these sizes leave the training or the test set empty.")
    if n_train + n_test > m:
        raise ValueError(f"train_size and test_size ask for {n_train + n_test} of {m} rows.")
    return n_train, n_test


def draw_parts(
    m: int, n_train: int, n_test: int, rng: np.random.RandomState, shuffle: bool, stratify: Data
) -> tuple[Vector, Vector]:
    """The positions of the training rows and of the test rows."""
    if not shuffle:
        if stratify is not None:
            raise ValueError("stratify needs shuffle=True.")
        return np.arange(n_train), np.arange(n_train, n_train + n_test)
    if stratify is None:
        order = rng.permutation(m)
        return order[n_test : n_test + n_train], order[:n_test]

    labels = as_labels(stratify, "stratify")
    classes, counts = np.unique(labels, return_counts=True)
    if counts.min() < 2:
        rare = classes.tolist()[counts.argmin()]
        raise ValueError(f"Class {rare!r} has one row, so it cannot be in both parts of a split.")
    if min(n_train, n_test) < len(classes):
        raise ValueError(
            f"A part of {min(n_train, n_test)} rows cannot hold {len(classes)} classes."
        )
    to_train = apportion(counts, n_train, rng)
    to_test = apportion(counts - to_train, n_test, rng)
    train, test = [], []
    for label, a, b in zip(classes, to_train, to_test, strict=True):
        rows = rng.permutation(np.flatnonzero(labels == label))
        train.append(rows[:a])
        test.append(rows[a : a + b])
    return rng.permutation(np.concatenate(train)), rng.permutation(np.concatenate(test))


def apportion(counts: Vector, seats: int, rng: np.random.RandomState) -> Vector:
    """Share out `seats` in proportion to `counts`: largest remainders first, ties by lot."""
    quotas = counts / counts.sum() * seats
    given = np.floor(quotas).astype(int)
    remainders = quotas - given
    for remainder in np.unique(remainders)[::-1]:
        if not (left := seats - given.sum()):
            break
        tied = np.flatnonzero(remainders == remainder)
        given[rng.choice(tied, min(left, len(tied)), replace=False)] += 1
    return given
