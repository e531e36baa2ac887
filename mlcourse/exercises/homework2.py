"""Visible checks for sheet 2: the ridge cost, and choosing a degree and λ."""

from functools import partial
from typing import Any

from mlcourse import costs
from mlcourse.exercises.feedback import compare
from mlcourse.exercises.homework1 import THETA, X, Y
from mlcourse.exercises.own_work import call_own, note_error, note_option
from mlcourse.homework import LAMBDAS
from mlcourse.words import _


def exercise_1(ridge_cost: Any) -> None:
    fit, penalty = costs.squared_cost(THETA, X, Y), costs.ridge_penalty(THETA, 3, len(Y))
    mistakes = [
        (fit, _("The penalty is missing.")),
        (fit + 3 * THETA @ THETA / 10, _("The intercept θ₀ is not penalised.")),
        (fit + 10 * penalty, _("The penalty is divided by 2m too.")),
        (2 * (fit + penalty), _("Both terms are divided by 2m, not by m.")),
    ]
    otherwise = _("Add λ/2m times the sum of the squared weights to the squared cost.")
    compare(call_own(ridge_cost, THETA, X, Y, 3.0), fit + penalty, mistakes, otherwise)


exercise_2 = partial(note_option, options=range(1, 13))
exercise_3 = partial(note_option, options=LAMBDAS)
exercise_4 = note_error
exercise_5 = partial(note_option, options=["bias", "variance"])
