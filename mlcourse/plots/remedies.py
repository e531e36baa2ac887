"""What each remedy for overfitting achieved."""

import numpy as np

from mlcourse.datasets.hill import FLIPPED
from mlcourse.inputs import Data
from mlcourse.plots.canvas import Picture, legend, panels
from mlcourse.plots.style import BASELINE, CURSOR, INK, VALIDATION, dots, styled
from mlcourse.words import _


def remedy_names() -> dict[str, str]:
    return {
        "none": _("no remedy"),
        "data": _("more data"),
        "noise": _("input noise"),
        "features": _("fewer features"),
        "penalty": _("weight penalty"),
        "dropout": _("dropout"),
    }


@styled()
def remedy_errors(errors: Data) -> Picture:
    """Validation errors: one row per sample, one column per remedy in `remedy_names`' order."""
    errors, names = np.asarray(errors), list(remedy_names().values())
    means, places = errors.mean(axis=0), np.arange(len(names))
    labels = [f"{name}: {mean:.2f}" for name, mean in zip(names, means, strict=True)]
    one, mean = dots(VALIDATION, alpha=0.7), dots({"color": INK}, marker="|", markersize=18, mew=2)
    rows = places + np.linspace(-0.2, 0.2, len(errors))[:, None]
    changes = errors[:, 1:] - errors[:, :1]

    figure, (level, change) = panels(2, height=3.5, sharey=True)
    level.axvline(FLIPPED, **BASELINE)
    level.plot(errors, rows, **one)
    level.plot(means, places, **mean)
    level.set_yticks(places, labels)
    level.set(xlim=(0, None), ylim=(len(names) - 0.5, -0.5), xlabel=_("0/1 error (validation)"))
    change.axvline(0, **CURSOR)
    change.plot(changes, rows[:, 1:], **one)
    change.plot(changes.mean(axis=0), places[1:], **mean)
    change.set_xlabel(_("change from no remedy, same sample"))
    key = {_("one training sample"): one, _("mean"): mean, _("noise floor"): BASELINE}
    legend(figure, key | {_("no change"): CURSOR})
    return Picture(figure, _("Mean validation errors. {errors}.").format(errors="; ".join(labels)))
