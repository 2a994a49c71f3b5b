def split_heads(heads: int, ranks: int) -> list[range]:
    """The attention heads of each rank."""
    return [range(heads * rank // ranks, heads * (rank + 1) // ranks) for rank in range(ranks)]
