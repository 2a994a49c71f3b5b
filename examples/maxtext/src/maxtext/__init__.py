def train(weight: float, target: float, steps: int = 1) -> float:
    """Moves a model of one weight halfway to its target at each step."""
    for _ in range(steps):
        weight += (target - weight) / 2
    return weight
