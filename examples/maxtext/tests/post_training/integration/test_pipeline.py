import pytest
from maxtext import train

pytestmark = [pytest.mark.post_training, pytest.mark.integration_test]


def test_trains_then_tunes():
    assert train(train(0, 8), 6) == 5


@pytest.mark.cpu_only
def test_trains_then_tunes_on_cpu():
    assert train(train(0, 8), 2) == 3
