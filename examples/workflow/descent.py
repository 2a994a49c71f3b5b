def step(weight: float, target: float, rate: float = 0.1) -> float:
    """One step of gradient descent on the squared error."""
    return weight - rate * 2 * (weight - target)
