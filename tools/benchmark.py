"""Speed, as ratios to a peer measured in the same run. docs/performance.md has the method.

python tools/benchmark.py [PART ...], where a part is a module of tools/benchmarks/
"""

import platform
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}")
    parts = [path.stem for path in (ROOT / "tools/benchmarks").glob("[a-z]*.py")]
    # The scorer goes first: it is timed from a cold start.
    for name in sys.argv[1:] or sorted(parts, key=lambda name: (name != "scorer", name)):
        import_module(f"tools.benchmarks.{name}").measure()
