def top_k(logits: list[float], k: int) -> list[int]:
    """The ids of the k likeliest tokens, the likeliest first."""
    return sorted(range(len(logits)), key=lambda token: -logits[token])[:k]
