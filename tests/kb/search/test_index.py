import subprocess
import sys

from ruleproof.kb.search.analysis import words
from ruleproof.kb.search.index import RulingIndex, wordings
from tests.support import ROOT


def test_a_stem_is_counted_once_for_each_wording_that_has_it(corpus, private_home):
    ruling = corpus.rulings["mice.cheese.minion-roll"]
    having = sum(bool({"wheel", "wheels"} & set(words(text))) for text in wordings(ruling, "en"))
    assert having > 5
    assert RulingIndex(corpus, private_home / "cache").counts("en_wheel")[ruling.id] == having


def test_two_processes_that_start_together_both_answer_and_a_damaged_index_heals(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPROOF_HOME", str(tmp_path))
    command = [sys.executable, "-m", "ruleproof", "ask", "where does Brodie enter the tile"]

    def ask_at_once(count):
        processes = [subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) for _ in range(count)]
        return [b"[mice.brodie.entry]" in process.communicate()[0] for process in processes]

    assert ask_at_once(2) == [True, True]
    segment = next(tmp_path.glob("cache/index/*/mice*.trm"))
    segment.write_bytes(segment.read_bytes()[:1000])
    assert ask_at_once(1) == [True]
