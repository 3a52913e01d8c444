import shutil
import subprocess
import sys

from app.engine import compiled

PART = """
from compiled import inlined

@inlined
def part():
    return {}
"""
WHOLE = """
from compiled import kernel
from part import part

@kernel
def whole():
    return part()

print(whole(), "cached" if whole.stats.cache_hits else "compiled")
"""


def test_a_kernel_is_cached_until_another_file_of_the_engine_changes(tmp_path):
    shutil.copy(compiled.__file__, tmp_path)
    (tmp_path / "whole.py").write_text(WHOLE, encoding="utf-8")

    def run_with(answer):
        (tmp_path / "part.py").write_text(PART.format(answer), encoding="utf-8")
        command = [sys.executable, "-B", tmp_path / "whole.py"]
        return subprocess.check_output(command, text=True).strip()

    assert [run_with(answer) for answer in (1, 1, 2)] == ["1 compiled", "1 cached", "2 compiled"]
