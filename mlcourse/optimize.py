"""Two ways to find the θ with the lowest cost: gradient descent and Newton's method."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mlcourse.inputs import Matrix, Vector, as_vector, check_amount, check_count


class DivergenceError(ValueError):
    """Gradient descent is climbing instead of descending."""


class ConvergenceWarning(UserWarning):
    """Training ended before it reached a minimum."""


@dataclass(frozen=True)
class History:
    """The path that an optimiser took: entry 0 is the start, entry k is after k steps."""

    thetas: Matrix
    costs: Vector
    converged: bool

    @property
    def theta(self) -> Vector:
        """Where the path ends."""
        return self.thetas[-1]


def gradient_descent(
    cost: Callable[[Vector], float],
    gradient: Callable[[Vector], Vector],
    theta: Vector,
    learning_rate: float = 0.1,
    max_steps: int = 10_000,
    tolerance: float = 1e-8,
) -> History:
    """Repeat θ ← θ − α∇J until the gradient is `tolerance` times as long as it was at first."""
    check_amount(learning_rate, "The learning rate (learning_rate)", zero=False)
    check_count(max_steps, "max_steps")
    theta = as_vector(theta, "theta")
    thetas, costs, slope = [theta], [cost(theta)], gradient(theta)
    flat_enough = tolerance * np.linalg.norm(slope)
    with np.errstate(over="ignore", invalid="ignore"):  # overflow is reported below
        while np.linalg.norm(slope) > flat_enough and len(thetas) <= max_steps:
            theta = theta - learning_rate * slope
            thetas.append(theta)
            costs.append(cost(theta))
            if not costs[-1] - costs[0] <= 1e6 * abs(costs[0]) + 1e-9:  # NaN fails this too
                break
            slope = gradient(theta)
    converged = bool(np.linalg.norm(slope) <= flat_enough)
    # With a small enough rate every step lowers the cost, apart from rounding.
    if not converged and not costs[-1] - min(costs) <= 1e-9 * abs(costs[0]):
        raise DivergenceError(
            f"Gradient descent diverged: the cost rose from {min(costs):.3g} to {costs[-1]:.3g}. "
            f"The learning rate {learning_rate:g} is too large: lower learning_rate, "
            "or standardise the features."
        )
    return History(np.array(thetas), np.array(costs), converged)


def newton(
    cost: Callable[[Vector], float],
    gradient: Callable[[Vector], Vector],
    hessian: Callable[[Vector], Matrix],
    theta: Vector,
    max_steps: int = 200,
) -> History:
    """Repeat θ ← θ − H⁻¹∇J on a convex cost. The curvature H sets each step's length."""
    theta = as_vector(theta, "theta")
    thetas, costs, converged = [theta], [cost(theta)], False
    while not converged and len(thetas) <= max_steps:
        slope, curvature = gradient(theta), hessian(theta)
        # A trace of extra curvature keeps H invertible when a column repeats another.
        damping = 1e-13 * np.diag(curvature) + 1e-100
        step = np.linalg.solve(curvature + np.diag(damping), slope)
        converged = bool(slope @ step < 1e-13)  # twice the fall in cost that the step promises
        for _halving in range(60):  # far from the minimum, a whole step can overshoot
            if (new_cost := cost(theta - step)) <= costs[-1] + 1e-15:
                break
            step = step / 2
        else:
            break
        theta = theta - step
        thetas.append(theta)
        costs.append(new_cost)
    return History(np.array(thetas), np.array(costs), converged)
