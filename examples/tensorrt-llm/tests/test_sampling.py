import pytest
from tinyllm.sampling import top_k


def test_the_likeliest_token_comes_first():
    assert top_k([0.1, 2.0, 0.7], 2) == [1, 2]


@pytest.mark.post_merge
def test_a_whole_vocabulary():
    assert top_k([float(token) for token in range(128_000)], 1) == [127_999]
