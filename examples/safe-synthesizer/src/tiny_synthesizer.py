import random
from collections import Counter


def train(values, model=()) -> Counter:
    """Learns how often each value occurs, on top of an earlier model."""
    return Counter(model) + Counter(values)


def generate(model: Counter, count: int) -> list:
    return random.Random(0).choices(list(model), list(model.values()), k=count)


def protect(model: Counter) -> Counter:
    """Forgets the values that occur only once, since they could identify someone."""
    return Counter({value: count for value, count in model.items() if count > 1})
