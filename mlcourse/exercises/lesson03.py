"""Checks for lesson 03, training and test sets."""

from typing import Any

import numpy as np

from mlcourse.exercises.feedback import a_number, call, compare, one_of
from mlcourse.inputs import Matrix
from mlcourse.words import _


def exercise_1(baseline_error: Any) -> str:
    """ZeroR's 0/1 test error, also where the two sets disagree about the commonest class."""
    m_train, m_test = 20, 10
    train, test = np.array([[0.3, 0.2], [0.75, 0.9], [0.6, 0.3], [0.15, 0.6]]).T  # shares of 1s
    answers = []
    for in_train, in_test in zip(train, test, strict=True):
        y_train = (np.arange(m_train) < round(in_train * m_train)).astype(int)
        y_test = (np.arange(m_test) < round(in_test * m_test)).astype(int)
        answers.append(a_number(call(baseline_error, y_train, y_test)))
    right = np.where(train > 0.5, 1 - test, test)
    fixed = _("You always predict the same class. Find the commonest one in `y_train`.")
    mistakes = [
        (
            np.minimum(test, 1 - test),
            _("The test labels chose your class. Use `y_train` for that."),
        ),
        (np.minimum(train, 1 - train), _("That is the training error. Score on `y_test`.")),
        (1 - right, _("That is the accuracy. The error is the share of wrong answers.")),
        (right * m_test, _("That is the number of mistakes. Divide by the number of test rows.")),
        (np.ones(4), _("Every answer is wrong. Are you predicting the mean instead of a class?")),
        (test, fixed),
        (1 - test, fixed),
    ]
    otherwise = _("Take the commonest class of `y_train`. What share of `y_test` differs from it?")
    compare(answers, right, mistakes, otherwise)
    return _("Even a model this simple learns from the training set alone.")


def exercise_2(standardise_test: Any) -> str:
    """Standardise the test rows with the training rows' mean and standard deviation."""
    rng = np.random.RandomState(0)
    X_train, X_test = (rng.normal([14, 650], [3.5, 350], size=(m, 2)) for m in (12, 5))

    def scaled(centre: Matrix, spread: Matrix, axis: int | None = 0, ddof: int = 0) -> Matrix:
        return (X_test - centre.mean(axis=axis)) / spread.std(axis=axis, ddof=ddof)

    both = np.vstack([X_train, X_test])
    half = _("The mean and the standard deviation must both come from `X_train`.")
    mistakes = [
        (
            scaled(X_test, X_test),
            _("You use the test set's own scale, but θ was learnt on the training set's."),
        ),
        (scaled(both, both), _("The test rows took part in the mean and the standard deviation.")),
        (scaled(X_train, X_test), half),
        (scaled(X_test, X_train), half),
        (scaled(X_train, X_train, None), _("Each column needs its own scale: use `axis=0`.")),
        (
            scaled(X_train, X_train, ddof=1),
            _("Nearly: use `std` without `ddof=1`, as the course does."),
        ),
    ]
    otherwise = _("Subtract each training column's mean, then divide by its standard deviation.")
    compare(call(standardise_test, X_train, X_test), scaled(X_train, X_train), mistakes, otherwise)
    return _("This works for a single new row too. Our models do it for you, inside `predict`.")


def exercise_3(answer: Any) -> str:
    explanations = {
        "a": _(
            "The model was fitted in step 1, on every row, so the 0.02 is a training error. "
            "Split first, then fit a new model on the training rows alone."
        ),
        "b": _("80/20 is a usual split, and 30% would have the same flaw. Look at the order."),
        "c": _("Shuffling is right: it makes the two parts alike. Which rows did the model see?"),
        "d": _("A memoriser would beat ZeroR here too. Were the 200 rows new to the model?"),
    }
    return one_of(answer, "a", explanations)
