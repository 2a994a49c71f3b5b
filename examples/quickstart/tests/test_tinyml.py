import os

import pytest
from tinyml import fit_slope, softmax


@pytest.mark.parametrize("logits", [[0.0], [1.0, 2.0], [1000.0, 1001.0, 999.0]])
def test_softmax_sums_to_one(logits):
    assert sum(softmax(logits)) == pytest.approx(1)


def test_softmax_keeps_the_order():
    low, high = softmax([1.0, 2.0])
    assert low < high


@pytest.mark.gpu_only
def test_memory_fraction_is_set():
    assert 0 < float(os.environ["XLA_PYTHON_CLIENT_MEM_FRACTION"]) <= 0.65


@pytest.mark.integration_test
def test_training_converges():
    assert fit_slope([(1, 3), (2, 6)], steps=200) == pytest.approx(3)


@pytest.mark.scheduled_only
def test_long_training_is_stable():
    assert fit_slope([(1, 3), (2, 6)], steps=100_000) == pytest.approx(3)
