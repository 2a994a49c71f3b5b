from tiny_optimum import quantize


def test_fills_the_range():
    assert quantize([-2.0, 0.0, 2.0]) == [-127, 0, 127]
