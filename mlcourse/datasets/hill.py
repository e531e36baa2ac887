"""Made-up points whose true decision boundary is known: it has the shape of a hill."""

import numpy as np

from mlcourse.inputs import Matrix, Vector

EDGE = 2.0  # every feature lies between −EDGE and EDGE
FLIPPED = 0.1  # the chance that a label is wrong, and so the noise floor


def true_boundary(x1: Vector) -> Vector:
    """The x₂ above which a point belongs to class 1."""
    return 1.2 * np.cos(2 * x1)


def hill_points(m: int, seed: int, useless: bool = False) -> tuple[Matrix, Vector]:
    """m points with two features; `useless` adds two more that say nothing about the class.

    With the same seed, a larger m keeps the same points and adds new ones.
    """
    draws = np.random.RandomState(seed).rand(m, 5)
    X = EDGE * (2 * draws[:, :4] - 1)
    above, flipped = X[:, 1] > true_boundary(X[:, 0]), draws[:, 4] < FLIPPED
    return X if useless else X[:, :2], (above != flipped).astype(int)
