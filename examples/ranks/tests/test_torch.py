import os

import pytest
import torch
import torch.distributed as dist


@pytest.fixture(scope="session")
def device():
    backend = os.environ.get("BACKEND", "gloo")
    dist.init_process_group(backend)
    yield f"cuda:{os.environ['LOCAL_RANK']}" if backend == "nccl" else "cpu"
    dist.destroy_process_group()


def test_all_reduce(device):
    total = torch.ones(1, device=device)
    dist.all_reduce(total)
    assert total.item() == dist.get_world_size()


def test_broadcast(device):
    value = torch.tensor([dist.get_rank() + 7], device=device)
    dist.broadcast(value, src=0)
    assert value.item() == 7
