"""What a metric does when its formula comes to 0/0."""

import warnings


class UndefinedMetricWarning(UserWarning):
    """The metric has no value on these rows; the message says why and what was returned."""


def undefined(metric: str, reason: str, instead: float) -> float:
    message = f"{metric} is undefined because {reason}. Returning {instead:g}."
    warnings.warn(message, UndefinedMetricWarning, stacklevel=3)
    return instead
