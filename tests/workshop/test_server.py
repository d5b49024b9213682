"""The command's own server answers its own page, and nothing else."""

from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest


@pytest.fixture(scope="module")
def address(serving, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("workshop")) as (address, _):
        yield urlsplit(address)


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("TOKEN/ask", {}, 200),
        ("TOKEN/ask", {"Origin": "http://127.0.0.1:PORT"}, 200),
        ("TOKEN/ask", {"Host": "localhost:PORT", "Origin": "http://localhost:PORT"}, 200),
        ("ask", {}, 403),
        ("wrong/ask", {}, 403),
        ("%E9/ask", {}, 403),
        ("TOKEN/ask", {"Host": "example.org:PORT"}, 403),
        ("TOKEN/ask", {"Origin": "http://example.org"}, 403),
        ("TOKEN/ask", {"Origin": "http://127.0.0.1:1"}, 403),
        ("TOKEN/ask", {"Origin": "null"}, 403),
        ("TOKEN/../../job.yaml", {}, 404),
    ],
)
def test_who_is_answered(address, path, headers, status):
    connection = HTTPConnection(address.hostname, address.port)
    headers = {name: value.replace("PORT", str(address.port)) for name, value in headers.items()}
    path = "/" + path.replace("TOKEN", address.path.strip("/"))
    connection.request("POST", path, '{"do": "nothing"}', headers)
    assert (address.hostname, connection.getresponse().status) == ("127.0.0.1", status)


def test_a_file_must_be_in_the_folder(run, write, monkeypatch):
    monkeypatch.chdir(write("", "in/job.yaml").parent)
    assert "not in the folder" in run.refuses("workshop", write("title: Outside"))
    assert "no such file" in run.refuses("workshop", "missing.yaml")
