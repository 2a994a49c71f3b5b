import pytest
from maxtext import train

pytestmark = pytest.mark.integration_test


def test_converges():
    assert train(0, 8, steps=50) == pytest.approx(8)


@pytest.mark.scheduled_only
def test_stays_converged():
    assert train(0, 8, steps=1000) == 8


@pytest.mark.cpu_only
def test_resumes():
    assert train(train(0, 8), 8) == train(0, 8, steps=2)
