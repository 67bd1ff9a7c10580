import os
import subprocess
import sys

from tests.support import ROOT

PREPARE_AND_ASK = """
import sys
from ruleproof.kb.preparing import prepare_apart
from ruleproof.kb.service import KnowledgeBase

prepare_apart(None)
kb = KnowledgeBase()
with kb.library.database.read():
    answer = kb.ask("2 wards, monster hits for 5. Damage?", lang="ru")
print(answer.value, sorted({"alembic", "networkx", "polib", "yaml"} & sys.modules.keys()))
"""


def test_once_prepared_an_answer_needs_none_of_the_libraries_that_build_things(tmp_path):
    environment = os.environ | {"RULEPROOF_HOME": str(tmp_path), "RULEPROOF_DATABASE": ""}
    printed = subprocess.check_output([sys.executable, "-c", PREPARE_AND_ASK], cwd=ROOT, env=environment)
    assert printed.decode().strip() == "3 []"
