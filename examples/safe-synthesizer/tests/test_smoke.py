from tiny_synthesizer import generate, train


def test_train_only():
    assert train("aab") == {"a": 2, "b": 1}


def test_generation():
    assert generate(train("a"), 3) == ["a", "a", "a"]


def test_resume():
    assert train("b", train("aa")) == train("aab")


def test_structured_generation():
    assert generate(train([("age", 40)]), 1) == [("age", 40)]


def test_timeseries():
    assert set(generate(train([-1, 1]), 50)) == {-1, 1}


def test_smollm2():
    assert len(generate(train(["a", "small", "model"]), 8)) == 8
