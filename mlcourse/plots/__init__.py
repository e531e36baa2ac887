"""The still figures. End a cell with one to show it."""

from mlcourse.plots.calibration import reliability
from mlcourse.plots.coverage import accuracy_intervals
from mlcourse.plots.diagnosis import mystery_curves
from mlcourse.plots.fits import fitted_degrees
from mlcourse.plots.flexibility import fits_and_truth
from mlcourse.plots.folds import fold_models, stratified_spread
from mlcourse.plots.generalisation import line_and_memoriser
from mlcourse.plots.logistic import sigmoid_curve, tumours, two_losses
from mlcourse.plots.outcomes import four_outcomes, metric_cells
from mlcourse.plots.penalty import log_loss_by_lambda
from mlcourse.plots.regions import boundary_gallery
from mlcourse.plots.remedies import remedy_errors
from mlcourse.plots.residuals import line_and_residuals
from mlcourse.plots.roc import pr_staircase, roc_and_pr_curves, roc_staircase
from mlcourse.plots.species import penguins_and_matrix

__all__ = [
    "accuracy_intervals",
    "boundary_gallery",
    "fits_and_truth",
    "fitted_degrees",
    "fold_models",
    "four_outcomes",
    "line_and_memoriser",
    "line_and_residuals",
    "log_loss_by_lambda",
    "metric_cells",
    "mystery_curves",
    "penguins_and_matrix",
    "pr_staircase",
    "reliability",
    "remedy_errors",
    "roc_and_pr_curves",
    "roc_staircase",
    "sigmoid_curve",
    "stratified_spread",
    "tumours",
    "two_losses",
]
