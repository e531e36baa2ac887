"""The NumPy core beside scikit-learn and mlxtend."""

import tracemalloc
from functools import partial
from typing import Any

import numpy as np
from mlxtend.evaluate import bootstrap_point632_score
from sklearn import linear_model, model_selection
from sklearn import metrics as sk_metrics
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from benchmarks.peers import polynomial
from benchmarks.timing import Rows, ms, ratio, timed
from mlcourse import datasets, evaluation, metrics
from mlcourse.models import LinearRegression, LogisticRegression
from mlcourse.splits import KFold, LeaveOneOut


def against_peers() -> Rows:
    """The same work, beside a peer (median of 5 runs; the slow peers run 3 times)"""
    x, y = datasets.auto_mpg("horsepower")
    tumours, rng = datasets.breast_cancer(), np.random.RandomState(0)
    truth = rng.randint(2, size=10**6)
    scores = truth + rng.normal(size=10**6)
    predicted = (scores > 0.5).astype(int)

    def curves(degree: int, name: str, values: Any, cv: Any) -> tuple[Any, Any]:
        their_name = {"degree": "polynomialfeatures__degree", "lam": "ridge__alpha"}[name]
        options = {
            "param_name": their_name,
            "param_range": values,
            "cv": cv,
            "scoring": "neg_mean_squared_error",
        }
        peer = polynomial(degree, 1 if name == "lam" else 0)
        return (
            lambda: (
                evaluation.validation_curve(
                    LinearRegression(degree), x, y, name, values, cv
                ).validation
            ),
            lambda: (
                -model_selection.validation_curve(peer, x[:, None], y, **options)[1].mean(axis=1)
            ),
        )

    def left_out() -> list[float]:  # without the training scores, which would double its work
        options = {"cv": model_selection.LeaveOneOut(), "scoring": "neg_mean_squared_error"}
        return [
            -model_selection.cross_val_score(polynomial(d, 0), x[:, None], y, **options).mean()
            for d in range(1, 6)
        ]

    logistic = make_pipeline(StandardScaler(), linear_model.LogisticRegression())
    work = {
        "degrees 1–10 × 10 folds": curves(1, "degree", range(1, 11), KFold(10)),
        "50 values of λ × 10 folds": curves(10, "lam", np.geomspace(1e-3, 1e3, 50), KFold(10)),
        "leave-one-out, degrees 1–5": (
            curves(1, "degree", range(1, 6), LeaveOneOut())[0],
            left_out,
        ),
        ".632 bootstrap, logistic, 200 resamples (mlxtend)": (
            lambda: 1 - evaluation.bootstrap_error(LogisticRegression(lam=1), *tumours).point632,
            lambda: bootstrap_point632_score(logistic, *tumours, random_seed=0).mean(),
        ),
        "ROC AUC, a million rows": [
            partial(m.roc_auc_score, truth, scores) for m in (metrics, sk_metrics)
        ],
        "confusion matrix, a million rows": [
            partial(m.confusion_matrix, truth, predicted) for m in (metrics, sk_metrics)
        ],
    }
    yield ["work", "mlcourse", "peer", "faster by"]
    for name, (ours, theirs) in work.items():
        (our_time, our_answer), (their_time, their_answer) = timed(ours), timed(theirs, 3)
        # The two bootstraps draw different resamples; all else must agree closely.
        np.testing.assert_allclose(our_answer, their_answer, rtol=5e-3 if "632" in name else 1e-4)
        yield [name, ms(our_time), ms(their_time), ratio(their_time, our_time)]


def scaling() -> Rows:
    """From 30,000 rows to 300,000"""
    work = {
        "leave-one-out, degree 5": lambda x, y: evaluation.cross_validate(
            LinearRegression(5), x, y, LeaveOneOut()
        ),
        "10 folds, logistic": lambda x, y: evaluation.cross_validate(
            LogisticRegression(), x, y > 0
        ),
        "bootstrap, linear, 20 resamples": lambda x, y: evaluation.bootstrap_error(
            LinearRegression(), x, y, 20
        ),
        "ROC curve": lambda x, y: metrics.roc_curve(y > 0, x),
    }
    yield ["work", "time grows by", "peak memory grows by"]
    for name, run in work.items():
        times, peaks = [], []
        for m in (30_000, 300_000):
            x, noise = np.random.RandomState(0).normal(size=(2, m))
            times.append(timed(partial(run, x, x + noise), 3)[0])
            tracemalloc.start()
            run(x, x + noise)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
        yield [name, ratio(times[1], times[0]), ratio(peaks[1], peaks[0])]
