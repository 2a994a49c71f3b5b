"""Usage: python -m tiny_optimum OUTPUT WEIGHT..."""

import json
import sys


def quantize(weights: list[float]) -> list[int]:
    """Scales weights to 8-bit integers."""
    largest = max(map(abs, weights))
    return [round(127 * weight / largest) for weight in weights]


if __name__ == "__main__":
    with open(sys.argv[1], "w") as engine:
        json.dump(quantize([float(word) for word in sys.argv[2:]]), engine)
