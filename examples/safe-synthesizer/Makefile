# Each smoke target is a process of its own, so that it starts with a free GPU.
test-smoke-gpu-%:
	uv run python -m pytest tests/test_smoke.py::test_$(subst -,_,$*)

.PHONY: test-e2e
test-e2e:
	uv run python -m pytest tests/test_e2e.py
