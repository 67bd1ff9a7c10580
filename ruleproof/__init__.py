"""Board game rulings with a citation and a simulated example."""

from pathlib import Path

_here = Path(__file__).resolve().parent
if not (_here / "engine").is_dir():  # a checkout, not a wheel
    __path__.append(str(_here.parent))
