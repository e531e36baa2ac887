"""Splits that respect what the learner said about the rows: nothing, groups, or time order."""

from dataclasses import dataclass

import numpy as np

from mlcourse.inputs import Vector
from mlcourse.splits import GroupKFold, KFold, StratifiedKFold, TimeSeriesSplit
from mlcourse.splits.folds import Split
from mlcourse.tables.grid import TableError
from mlcourse.words import _

FOLDS = 5
FEWEST_UNITS = 10


@dataclass(frozen=True)
class Scheme:
    y: Vector
    classifies: bool
    groups: Vector | None = None
    times: Vector | None = None  # as ranks

    def __post_init__(self) -> None:
        units = self.groups if self.times is None else self.times
        if units is not None and len(set(units)) < FEWEST_UNITS:
            message = _("Splitting takes at least {least} groups or moments; there are {count}.")
            raise TableError(message.format(least=FEWEST_UNITS, count=len(set(units))))

    def seal(self) -> Split:
        """About a fifth of the rows for the test; with time order, the latest."""
        rows = np.arange(len(self.y))
        if self.times is None:
            return self.folds(rows)[0]
        start = np.clip(np.quantile(self.times, 0.8, method="higher"), FOLDS + 1, None)
        return rows[self.times < start], rows[self.times >= start]

    def folds(self, rows: Vector) -> list[Split]:
        """Five splits, as positions within `rows`. Rows of one moment stay together."""
        if self.times is not None:
            times = self.times[rows]
            moments = np.unique(times)
            return [
                (
                    np.flatnonzero(times <= moments[past[-1]]),
                    np.flatnonzero(np.isin(times, moments[next_])),
                )
                for past, next_ in TimeSeriesSplit(FOLDS).split(moments)
            ]
        if self.groups is not None:
            return list(GroupKFold(FOLDS).split(rows, groups=self.groups[rows]))
        return list(
            (StratifiedKFold if self.classifies else KFold)(FOLDS).split(rows, self.y[rows])
        )

    def independent_units(self, rows: Vector) -> Vector | None:
        """What a bootstrap should draw whole: groups, or ten stretches of time."""
        if self.times is None:
            return None if self.groups is None else self.groups[rows]
        moments = np.unique(self.times[rows], return_inverse=True)[1]
        return moments * 10 // (moments.max() + 1)

    def describe(self) -> str:
        if self.times is not None:
            return _("the latest rows")
        return _("a random draw") if self.groups is None else _("whole groups")
