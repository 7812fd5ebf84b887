import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")
def test_damaged_input_gives_no_traceback_no_secret_and_no_stray_file():
    command = [sys.executable, "-m", "benchmarks.fuzz_inputs", "--cases", "200"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=50)
    assert done.returncode == 0, done.stdout + done.stderr
