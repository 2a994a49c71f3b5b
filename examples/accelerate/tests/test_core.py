import os

import pytest


def test_loads_data():
    assert os.getenv("TESTING_MOCKED_DATALOADERS") or os.getenv("RUN_SLOW")


@pytest.mark.skipif(not os.getenv("RUN_SLOW"), reason="slow")
def test_trains():
    assert os.environ["ACCEL_TEST_FLAVOR"].endswith("-core")
