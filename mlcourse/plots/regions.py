"""Classifiers on the hill: the region that each gives to a class."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from mlcourse.datasets.hill import EDGE, true_boundary
from mlcourse.inputs import Matrix, Vector
from mlcourse.plots.canvas import Picture, legend, panels
from mlcourse.plots.style import INK, MODEL, NEGATIVE, POSITIVE, TRUTH, Look, dots, styled
from mlcourse.words import _

TINTS = ["#e9f5fc", "#fbebe0"]  # pale versions of the two classes' colours
TICKS = np.linspace(-EDGE, EDGE, 85)


def model_name(model: Any) -> str:
    if getattr(model, "degree", 1) > 1:
        return _("polynomial logistic")
    names = {
        "LogisticRegression": _("logistic regression"),
        "Perceptron": _("perceptron"),
        "KNeighborsClassifier": _("nearest neighbours"),
        "DecisionTreeClassifier": _("decision tree"),
        "NeuralNetwork": _("neural network"),
    }
    return names.get(type(model).__name__, type(model).__name__)


def leaning(model: Any, X: Matrix) -> Vector:
    """A score that is above 0 where the model predicts class 1."""
    if hasattr(model, "decision_function"):
        return model.decision_function(X)
    return model.predict_proba(X)[:, 1] - 0.5


def set_up_plane(ax: Axes) -> None:
    ax.set(xlim=(-EDGE, EDGE), ylim=(-EDGE, EDGE), xlabel="$x_1$", ylabel="$x_2$")
    ax.set(xticks=[-EDGE, 0, EDGE], yticks=[-EDGE, 0, EDGE])
    ax.grid(False)


def show_regions(ax: Axes, model: Any, X: Matrix, y: Vector) -> None:
    """The model's regions and the truth, under the points. Features after x₂ are held at 0."""
    across = up = TICKS
    if hasattr(model, "tree_"):  # a tree can fence a point in with a strip finer than the grid
        across, up = (np.union1d(TICKS, X[:, axis]) for axis in (0, 1))
    grid = np.column_stack([axis.ravel() for axis in np.meshgrid(across, up)])
    scores = leaning(model, np.pad(grid, [(0, 0), (0, X.shape[1] - 2)])).reshape(len(up), -1)
    ax.contourf(across, up, scores, [-1e99, 0, 1e99], colors=TINTS)
    ax.plot(TICKS, true_boundary(TICKS), **TRUTH)
    if scores.min() < 0 < scores.max():
        ax.contour(across, up, scores, [0], colors=INK, linewidths=1.3)
    for label, look in enumerate([NEGATIVE, POSITIVE]):
        ax.plot(*X[y == label, :2].T, **dots(look, markeredgewidth=0))


def plane_key() -> dict[str, Look]:
    return {
        _("class {label}").format(label=0): dots(NEGATIVE),
        _("class {label}").format(label=1): dots(POSITIVE),
        _("model's boundary"): MODEL,
        _("true boundary"): TRUTH,
    }


@styled()
def boundary_gallery(models: Sequence[Any], X: Matrix, y: Vector) -> Picture:
    """One panel for each of six fitted classifiers, with their training points."""
    figure, axes = panels(3, 2, height=5.5, sharex=True, sharey=True)
    for ax, model in zip(axes, models, strict=True):
        set_up_plane(ax)
        show_regions(ax, model, X, y)
        ax.set_title(model_name(model))
        ax.label_outer()
    legend(figure, plane_key())
    description = _("Decision boundaries fitted to the same {m} points: {models}.")
    return Picture(figure, description.format(m=len(y), models=", ".join(map(model_name, models))))
