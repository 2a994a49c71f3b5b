from tiny_synthesizer import generate, protect, train


def test_a_rare_value_is_never_generated():
    assert set(generate(protect(train(["common", "common", "rare"])), 100)) == {"common"}
