import json
import subprocess
import sys


def test_writes_an_engine(tmp_path):
    engine = tmp_path / "engine.json"
    subprocess.run([sys.executable, "-m", "tiny_optimum", engine, "1", "4"], check=True)
    assert json.loads(engine.read_text()) == [32, 127]
