"""The interactive figures. End a cell with one to show it: `explore.degree()`."""

from mlcourse.explore.agreement import class_balance
from mlcourse.explore.boundaries import boundary_flexibility, network_size
from mlcourse.explore.decomposition import bias_variance
from mlcourse.explore.error_costs import cost_ratio
from mlcourse.explore.leakage import noise_features
from mlcourse.explore.learning import dataset_size, remedies
from mlcourse.explore.logistic import cost_and_error
from mlcourse.explore.replacement import bootstrap_draw, resampled_means
from mlcourse.explore.rivals import worse_model_wins
from mlcourse.explore.schemes import cross_validation
from mlcourse.explore.selection import degree, many_tries
from mlcourse.explore.separation import two_curves
from mlcourse.explore.shrinkage import regularization
from mlcourse.explore.skew import rare_positives
from mlcourse.explore.splitting import split_luck
from mlcourse.explore.step_size import learning_rate
from mlcourse.explore.trade_off import threshold

__all__ = [
    "bias_variance",
    "bootstrap_draw",
    "boundary_flexibility",
    "class_balance",
    "cost_and_error",
    "cost_ratio",
    "cross_validation",
    "dataset_size",
    "degree",
    "learning_rate",
    "many_tries",
    "network_size",
    "noise_features",
    "rare_positives",
    "regularization",
    "remedies",
    "resampled_means",
    "split_luck",
    "threshold",
    "two_curves",
    "worse_model_wins",
]
