import os


def test_has_a_gpu():
    assert os.environ["CUDA_VISIBLE_DEVICES"]
