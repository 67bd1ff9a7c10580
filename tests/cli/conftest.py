import shlex

import pytest
from click.testing import CliRunner

from ruleproof.cli import cli


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(command, **options):
        return CliRunner().invoke(cli, shlex.split(command), catch_exceptions=False, **options)

    return invoke
