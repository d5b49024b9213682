"""A file means the same whether or not PyYAML has libyaml."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from heistpress import make_heist
from heistpress.files import yaml_tree
from heistpress.files.yaml_tabs import TabLoader

PIECES = ["a", ": ", "\t", " ", "\n", "\n  ", "- ", "[", "]", ",", '"', "#", "|\n  "]


def test_tabs_between_words(write, run, monkeypatch):
    monkeypatch.setattr(yaml_tree, "LOADER", TabLoader)
    heist = make_heist(write("title:\tThe\tJob\t# ours\nplayers: 2\t\nnotes: |\n  a\n  \tb\tc\n"))
    assert (heist.title, heist["players"]) == ("The Job", 2)
    assert "a\n\tb\tc" in heist["notes"]
    assert "job.yaml:2" in run.refuses("validate", write("mark:\n\tname: Zed\n"))


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is no libyaml to compare with")
@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=8))
def test_it_reads_whatever_libyaml_reads(pieces):
    text = f"key:\t{''.join(pieces)}\n"
    try:
        expected = yaml.load(text, yaml.CBaseLoader)
    except yaml.YAMLError:
        return
    assert yaml.load(text, TabLoader) == expected
