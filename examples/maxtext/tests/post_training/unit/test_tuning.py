import pytest
from maxtext import train

pytestmark = pytest.mark.post_training


def test_tunes():
    assert train(8, 10) == 9


@pytest.mark.cpu_only
def test_tunes_on_cpu():
    assert train(8, 6) == 7
