"""Run strict mypy on the source. mypy cannot follow the package mapping, so it checks a nested copy."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder, "ruleproof")
        shutil.copytree(ROOT / "ruleproof", package)
        for name in ("kb", "engine", "web", "corpus"):
            shutil.copytree(ROOT / name, package / name)
        shutil.copytree(ROOT / "scripts", Path(folder, "scripts"))
        shutil.copy(ROOT / "dev.py", Path(folder, "scripts"))
        options = ["--config-file", str(ROOT / "pyproject.toml"), "--cache-dir", str(ROOT / ".mypy_cache")]
        command = [sys.executable, "-m", "mypy", "--strict", *options, "ruleproof", "scripts"]
        return subprocess.run(command, cwd=folder).returncode


if __name__ == "__main__":
    sys.exit(main())
