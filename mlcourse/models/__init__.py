"""The models of the course. `fit` returns the model, so `Model().fit(X, y).predict(X)` works."""

from mlcourse.models.linear import LinearRegression
from mlcourse.models.logistic import LogisticRegression
from mlcourse.models.network import NeuralNetwork
from mlcourse.models.zero_r import ZeroR

__all__ = ["LinearRegression", "LogisticRegression", "NeuralNetwork", "ZeroR"]
