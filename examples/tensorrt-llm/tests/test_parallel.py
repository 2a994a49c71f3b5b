import pytest
from tinyllm.parallel import split_heads

pytestmark = pytest.mark.multi_gpu


def test_ranks_get_equal_shares():
    assert [len(share) for share in split_heads(32, 4)] == [8, 8, 8, 8]


@pytest.mark.post_merge
def test_no_head_is_lost():
    for heads in range(1, 129):
        assert [head for share in split_heads(heads, 4) for head in share] == list(range(heads))
