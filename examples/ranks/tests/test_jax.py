import os

import jax
import pytest
from jax.experimental import multihost_utils


@pytest.fixture(scope="session", autouse=True)
def cluster():
    address = f"{os.environ['MASTER_ADDR']}:{os.environ['MASTER_PORT']}"
    jax.distributed.initialize(address, int(os.environ["WORLD_SIZE"]), int(os.environ["RANK"]))
    yield
    jax.distributed.shutdown()


def test_all_gather():
    gathered = multihost_utils.process_allgather(jax.process_index())
    assert list(gathered) == list(range(jax.process_count()))
