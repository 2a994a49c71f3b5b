import optax


def test_descends():
    assert optax.sgd(1.0, 2.0, 0.25) == 0.5
