"""Three made-up regression problems to diagnose. Lesson 07 gives the answers, and so does this."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from mlcourse.inputs import Matrix, Vector

NOISE_FLOOR = 1.0


@dataclass(frozen=True)
class Mystery:
    """y depends on four features. The model is given `features` columns, the useful ones first."""

    features: int
    sizes: tuple[int, ...] = (10, 20, 30, 50, 70, 100)
    bend: float = 0.0  # the weight of the first feature's square in y
    degree: int = 1
    lam: float = 1.0

    def draw(self, m: int, rng: np.random.RandomState) -> tuple[Matrix, Vector]:
        """m new rows. The columns are drawn last, so using more of them changes nothing else."""
        noise, useful = rng.normal(0, NOISE_FLOOR**0.5, m), rng.normal(size=(4, m))
        y = 0.6 * useful.sum(axis=0) + self.bend * useful[0] ** 2 + noise
        useless = rng.normal(size=(max(self.features - 4, 0), m))
        return np.vstack([useful, useless])[: self.features].T, y

    def after(self, remedy: str) -> Self:
        return {
            "more_data": replace(self, sizes=(*self.sizes, 200, 400)),
            "fewer_features": replace(self, features=self.features // 2),
            "larger_lam": replace(self, lam=self.lam * 20),
            "more_features": replace(self, features=self.features * 2),
            "polynomial": replace(self, degree=2),
            "smaller_lam": replace(self, lam=self.lam / 20),
        }[remedy]


MYSTERIES = {
    "A": Mystery(features=40, sizes=(50, 60, 70, 85, 100)),
    "B": Mystery(features=4),
    "C": Mystery(features=2, bend=0.6),
}
