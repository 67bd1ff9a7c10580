from collections import Counter
from pathlib import Path

import click

from ruleproof.cli.options import json_option
from ruleproof.cli.terminal import say, say_json
from ruleproof.engine.codec import encode
from ruleproof.kb.service import KnowledgeBase


@click.command("verify", short_help="Prove the rulings, or check your own scenario files.")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@json_option
def command(files: tuple[Path, ...], as_json: bool) -> None:
    """Prove the rulings: run every check with its ruling on, and with it off.

    Given scenario files, it checks what they expect instead.

    \b
    Examples:
      ruleproof verify --json
      ruleproof verify wards.yaml
    """
    kb = KnowledgeBase()
    report = kb.verify(files)
    proved, unproved = (
        Counter(kb.corpus.rulings[r].standing for r in ids) for ids in (report.proved, report.unproved)
    )
    counts = {
        standing: {"proved": proved[standing], "total": n} for standing, n in (proved + unproved).items()
    }
    if as_json:
        say_json({"ok": report.ok, "rulings": counts, **encode(report)})
    else:
        for problem in report.problems:
            say(problem, "- ", fg="red")
        for standing, count in sorted(counts.items(), reverse=True):
            say(f"{count['proved']} of {count['total']} {standing} rulings proved")
        passed = sum(not check.problems for check in report.checks)
        say(f"{passed} of {len(report.checks)} checks hold", bold=True, fg="green" if report.ok else "red")
    if not report.ok:
        raise SystemExit(1)
