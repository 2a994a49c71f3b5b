"""A very small ML library."""

import math


def softmax(logits: list[float]) -> list[float]:
    top = max(logits)
    weights = [math.exp(logit - top) for logit in logits]
    return [weight / sum(weights) for weight in weights]


def fit_slope(points: list[tuple[float, float]], steps: int) -> float:
    slope = 0.0
    for _ in range(steps):
        slope -= 0.05 * sum(2 * (slope * x - y) * x for x, y in points) / len(points)
    return slope
