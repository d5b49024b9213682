"""A cache that is damaged or out of date is a miss."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from heistpress.files.cache import as_read, remembered
from support import tree


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HEISTPRESS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_any_damage_is_a_miss(cache):
    assert remembered("a", ["key"], lambda: {"word": ["first", 1.5]}) == {"word": ["first", 1.5]}
    assert remembered("a", ["key"], lambda: "again") == {"word": ["first", 1.5]}
    [path] = cache.iterdir()
    whole = path.read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            assert remembered("a", ["key"], lambda: "again") == "again"


def test_other_sources_or_another_python_miss(cache, monkeypatch):
    remembered("a", ["key"], lambda: 1)
    assert remembered("a", ["other"], lambda: 2) == 2
    monkeypatch.setattr(sys, "version", "another")
    assert remembered("a", ["other"], lambda: 3) == 3


def test_equal_texts_are_stored_once(cache):
    remembered("a", [], lambda: [str(number // 100) * 100 for number in range(100)])
    assert len(next(cache.iterdir()).read_bytes()) < 1000


def test_an_edited_added_or_renamed_file_is_noticed(write):
    path = write("one", "tables/deep/a.yaml")
    seen = [as_read([Path("tables")])]
    assert as_read([Path("tables")]) == seen[0]
    for change in (
        lambda: (path.write_text("two"), os.utime(path, (1, 1))),
        lambda: write("", "tables/b.yaml"),
        lambda: path.rename(path.with_name("c.yaml")),
    ):
        change()
        seen.append(as_read([Path("tables")]))
    assert len(set(seen)) == 4


@pytest.mark.pdf
def test_valid_caches_with_other_words_give_the_same_packet(cache):
    def made(folder):
        options = ["--seed", "c", "--only", "briefing,rules", "-o", folder]
        subprocess.run([sys.executable, "-m", "heistpress", "packet", *options], check=True)
        return tree(Path(folder))

    first = made("first")
    for name, data in tree(cache).items():
        (cache / name).write_bytes(data.replace(b"the ", b"thy ").replace(b"1 0 0 ", b"2 0 0 "))
    assert made("second") == first
