"""The log loss for more than two classes.

θ is a matrix with one column per class, flattened, because the optimisers work on vectors.
y has one row per example, with a 1 in the column of its class and 0 in the others.
"""

import numpy as np

from mlcourse.costs import ridge_penalty, ridge_penalty_gradient
from mlcourse.inputs import Matrix, Vector


def log_softmax(Z: Matrix) -> Matrix:
    """log(e^zₖ / Σⱼ e^zⱼ) in each row. Subtracting the row's maximum prevents overflow."""
    Z = Z - Z.max(axis=1, keepdims=True)
    return Z - np.log(np.exp(Z).sum(axis=1, keepdims=True))


def softmax(Z: Matrix) -> Matrix:
    """Each row of scores as probabilities that add up to 1."""
    return np.exp(log_softmax(Z))


def softmax_cost(theta: Vector, X: Matrix, y: Matrix, lam: float) -> float:
    """J(θ) = −1/m Σ log(the probability of the true class), plus the penalty."""
    theta = theta.reshape(X.shape[1], -1)
    return -float(np.sum(y * log_softmax(X @ theta))) / len(y) + ridge_penalty(theta, lam, len(y))


def softmax_gradient(theta: Vector, X: Matrix, y: Matrix, lam: float) -> Vector:
    """∇J = Xᵀ(H − y) / m, plus the penalty's gradient: the same form as with two classes."""
    theta = theta.reshape(X.shape[1], -1)
    slope = X.T @ (softmax(X @ theta) - y) / len(y) + ridge_penalty_gradient(theta, lam, len(y))
    return slope.ravel()


def softmax_hessian(theta: Vector, X: Matrix, y: Matrix, lam: float) -> Matrix:
    """The second derivatives: for classes a and b, Xᵀ diag(hₐ([a = b] − h_b)) X / m."""
    (m, n), k = X.shape, y.shape[1]
    H = softmax(X @ theta.reshape(n, k))
    blocks = np.empty((n, k, n, k))
    for a in range(k):
        for b in range(a + 1):
            weights = H[:, a] * ((a == b) - H[:, b])
            blocks[:, a, :, b] = blocks[:, b, :, a] = (X.T * weights) @ X / m
    penalty = ridge_penalty_gradient(np.ones((n, k)), lam, m).ravel()
    return blocks.reshape(n * k, n * k) + np.diag(penalty)
