"""Ways to divide rows into those that a model learns from and those that judge it.

Names, arguments and rows are scikit-learn's, except that we shuffle, with a fixed seed, unless
told otherwise: real tables are often sorted.
"""

from mlcourse.splits.folds import (
    GroupKFold,
    KFold,
    LeaveOneOut,
    StratifiedKFold,
    TimeSeriesSplit,
)
from mlcourse.splits.holdout import train_test_split, train_validation_test_split
from mlcourse.splits.resampling import Bootstrap, ShuffleSplit, StratifiedShuffleSplit

__all__ = [
    "Bootstrap",
    "GroupKFold",
    "KFold",
    "LeaveOneOut",
    "ShuffleSplit",
    "StratifiedKFold",
    "StratifiedShuffleSplit",
    "TimeSeriesSplit",
    "train_test_split",
    "train_validation_test_split",
]
