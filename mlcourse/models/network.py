"""A small neural network for classification, with three ways to rein it in."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Self

import numpy as np

from mlcourse.costs import ridge_penalty, ridge_penalty_gradient
from mlcourse.display import progress
from mlcourse.features import Standardizer
from mlcourse.inputs import Data, Matrix, check_amount, check_count, check_size
from mlcourse.models.base import Classifier
from mlcourse.models.softmax import log_softmax, softmax
from mlcourse.optimize import DivergenceError

BATCH = 256  # the most rows that one step looks at


class NeuralNetwork(Classifier):
    """Layers of ReLU units, max(0, z), then softmax. The inputs are standardised.

    hidden: the number of units in each hidden layer.
    lam: λ, the penalty on the weights, as in logistic regression.
    dropout: the chance that a hidden unit is switched off, per training example and step.
    input_noise: the size, in standard deviations, of the noise added to training inputs.
    learning_rate, max_steps: training takes exactly `max_steps` steps of Adam, a gradient
        descent that adapts the step to each weight.
    """

    def __init__(
        self,
        hidden: Sequence[int] = (16,),
        lam: float = 0.0,
        dropout: float = 0.0,
        input_noise: float = 0.0,
        random_state: int | None = 0,
        learning_rate: float = 0.02,
        max_steps: int = 1000,
    ) -> None:
        self.hidden = hidden
        self.lam = lam
        self.dropout = dropout
        self.input_noise = input_noise
        self.random_state = random_state
        self.learning_rate = learning_rate
        self.max_steps = max_steps

    def fit(self, X: Data, y: Data) -> Self:
        X, codes = self._start_fit_classes(X, y)
        sizes = self._checked_sizes(X)
        self.inputs_ = Standardizer().fit(X)
        X, Y = self.inputs_.transform(X), codes[:, None] == np.arange(sizes[-1])
        rng = np.random.RandomState(self.random_state)
        # Row 0 of each layer holds the intercepts. This spread keeps z of one size in all layers.
        layers = [rng.normal(0, np.sqrt(2 / (a + 1)), (a + 1, b)) for a, b in pairwise(sizes)]
        means, squares = [0 * layer for layer in layers], [0 * layer for layer in layers]
        costs, batch = [], min(BATCH, len(X))
        for step in progress(range(1, self.max_steps + 1)):
            rows = rng.randint(len(X), size=batch) if batch < len(X) else slice(None)
            inputs, masks = X[rows], None
            if self.input_noise:
                inputs = inputs + rng.normal(0, self.input_noise, inputs.shape)
            if self.dropout:  # the units that stay are scaled up, so that their sum is unchanged
                keep = 1 - self.dropout
                masks = [(rng.rand(batch, units) < keep) / keep for units in sizes[1:-1]]
            lam = self.lam * batch / len(X)  # the batch's share of the penalty
            cost, gradients = backpropagate(layers, inputs, Y[rows], lam, masks)
            costs.append(cost)
            # The last half of the steps get ever shorter, so that the weights settle.
            rate = self.learning_rate * min(1, 2 * (1 - (step - 1) / self.max_steps))
            rate *= np.sqrt(1 - 0.999**step) / (1 - 0.9**step)  # both averages start at 0
            for layer, gradient, mean, square in zip(
                layers, gradients, means, squares, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += 0.001 * (gradient**2 - square)
                layer -= rate * mean / (np.sqrt(square) + 1e-8)
        if not costs[-1] <= 10 * costs[0] + 1:
            raise DivergenceError(f"The learning rate {self.learning_rate:g} is too large.")
        self.layers_, self.costs_, self.n_features_in_ = layers, np.array(costs), sizes[0]
        return self

    def predict_proba(self, X: Data) -> Matrix:
        """One column per class. No noise is added and no unit is dropped: that is for training."""
        X = self._new_rows(X)
        return softmax(forward(self.layers_, self.inputs_.transform(X))[-1])

    def _checked_sizes(self, X: Matrix) -> list[int]:
        check_amount(self.lam, "lam (λ)")
        check_amount(self.input_noise, "input_noise")
        check_amount(self.learning_rate, "learning_rate", zero=False)
        check_count(self.max_steps, "max_steps")
        if check_amount(self.dropout, "dropout") >= 1:
            raise ValueError(f"dropout must be below 1; got {self.dropout}.")
        hidden = [check_count(n, "Each size in hidden") for n in np.ravel(self.hidden).tolist()]
        sizes = [X.shape[1], *hidden, len(self.classes_)]
        longest = max(len(X), *(4 * size for size in sizes[:-1])) if len(hidden) > 1 else len(X)
        check_size(longest, max(sizes), f"hidden={self.hidden} with {sizes[-1]} classes")
        return sizes


def forward(layers: list[Matrix], X: Matrix, masks: list[Matrix] | None = None) -> list[Matrix]:
    """The input, each hidden layer's output, and last the scores z of the classes."""
    outputs = [X]
    for depth, layer in enumerate(layers[:-1]):
        units = np.maximum(layer[0] + outputs[-1] @ layer[1:], 0)
        outputs.append(units * masks[depth] if masks else units)
    return [*outputs, layers[-1][0] + outputs[-1] @ layers[-1][1:]]


def backpropagate(
    layers: list[Matrix], X: Matrix, Y: Matrix, lam: float, masks: list[Matrix] | None = None
) -> tuple[float, list[Matrix]]:
    """The log loss plus the penalty, and its gradient for each layer, by the chain rule."""
    m = len(X)
    *outputs, scores = forward(layers, X, masks)
    log_h = log_softmax(scores)
    cost = -float(np.sum(Y * log_h)) / m + sum(ridge_penalty(layer, lam, m) for layer in layers)
    blame = (np.exp(log_h) - Y) / m  # ∂J/∂z, for the layer in hand
    gradients = [ridge_penalty_gradient(layer, lam, m) for layer in layers]
    for depth in reversed(range(len(layers))):
        gradients[depth][0] += blame.sum(axis=0)
        gradients[depth][1:] += outputs[depth].T @ blame
        if depth:
            blame = (blame @ layers[depth][1:].T) * (outputs[depth] > 0)
            blame = blame * masks[depth - 1] if masks else blame
    return cost, gradients
