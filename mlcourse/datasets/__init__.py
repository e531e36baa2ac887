"""The course's data. Sources and licences are in docs/data.md."""

from mlcourse.datasets.bundled import (
    auto_mpg,
    breast_cancer,
    feature_names,
    path,
    penguins,
    white_wine,
)

__all__ = ["auto_mpg", "breast_cancer", "feature_names", "path", "penguins", "white_wine"]
