import pytest
from maxtext import train


def test_one_step():
    assert train(0, 8) == 4


def test_no_step():
    assert train(3, 8, steps=0) == 3


@pytest.mark.tpu_only
def test_on_tpu():
    assert train(0, -8) == -4


@pytest.mark.gpu_only
def test_on_gpu():
    assert train(8, 0) == 4


@pytest.mark.cpu_only
@pytest.mark.parametrize("target", [1, 2, 3, 4])
def test_on_cpu(target):
    assert train(target, target) == target


@pytest.mark.scheduled_only
def test_long_run():
    assert train(0, 8, steps=1000) == 8


@pytest.mark.scheduled_only
@pytest.mark.newly_added
def test_new_long_run():
    assert train(16, 8, steps=1000) == 8
