"""Nothing from a file, a file's name or an option can steer the terminal."""

import json
import os
import subprocess
import sys

import pytest

TRAP = "a\x1b]0;b\x07\x9b2J\r\u202ec\u2066"
SPELLED = r"a\x1b]0;b\x07\x9b2J\r\u202ec\u2066"


@pytest.mark.parametrize(
    "arguments",
    [("show", TRAP), ("show", "--tables", TRAP), ("reroll", "job.yaml", TRAP), ("schema", TRAP)],
)
def test_options_in_errors(run, write, arguments):
    write("seed: a")
    assert SPELLED in run.refuses(*arguments)


def test_a_key_in_an_error(run, write):
    assert SPELLED in run.refuses("show", write(f"{json.dumps(TRAP)}: a"))


def test_text_that_is_shown(run, write):
    path = write('title: "a\\u202eb"')
    assert run("show", path).stdout.startswith("a\\u202eb\n")
    assert run.json("show", path)["title"] == "a\u202eb"


@pytest.mark.skipif(os.name != "posix", reason="no other system allows such a name")
@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_a_file_name_in_a_real_process(write, encoding):
    write("seed: a", TRAP)
    command = [sys.executable, "-m", "heistpress", "validate", TRAP]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert said.decode() == f"{SPELLED}: ok\n"
