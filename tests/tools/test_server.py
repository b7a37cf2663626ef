"""The server answers as a static host does, and the command explains what stops it."""

import gzip
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.browser.host import Host
from yahtzee.tools.cli import main

FILES = {"index.html": b"<p>Yahtzee</p>", "assets/python.wasm": b"\0asm", "assets/t.bin": b"\x1f"}


@pytest.fixture(scope="module")
def host():
    with Host(FILES, base="/game/") as host:
        yield host


def get(host, path, headers=None, method="GET"):
    with closing(HTTPConnection("localhost", host.server_port)) as connection:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        return response, response.read()


@pytest.mark.parametrize("path", ["/game/", "/game/?from=chat", "/game/index.html"])
def test_the_page_is_at_the_base(host, path):
    response, body = get(host, path)
    assert (response.status, body) == (200, FILES["index.html"])
    assert response.headers["Content-Type"] == "text/html; charset=utf-8"


@pytest.mark.parametrize("path", ["/", "/index.html", "/game/assets/", "/game/../LICENSE"])
def test_nothing_else_is_served(host, path):
    assert get(host, path)[0].status == 404


def test_webassembly_is_typed_and_compressed(host):
    response, body = get(host, "/game/assets/python.wasm", {"Accept-Encoding": "gzip, br"})
    assert response.headers["Content-Type"] == "application/wasm"
    assert gzip.decompress(body) == b"\0asm"


def test_a_table_is_sent_as_it_is(host):
    response, body = get(host, "/game/assets/t.bin", {"Accept-Encoding": "gzip"})
    assert (response.headers["Content-Encoding"], body) == (None, b"\x1f")


def test_an_unchanged_file_is_not_sent_again(host):
    etag = get(host, "/game/", method="HEAD")[0].headers["ETag"]
    assert get(host, "/game/", {"If-None-Match": etag})[0].status == 304
    assert get(host, "/game/assets/t.bin", {"If-None-Match": etag})[0].status == 200


@pytest.mark.slow
def test_a_busy_port_is_named_with_the_way_out(host):
    with pytest.raises(SystemExit, match=f"port {host.server_port}: it is already in use.*--port"):
        main(["serve", "--port", str(host.server_port)])


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_port_is_a_number_in_range(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--port", port])
    assert "from 0 to 65535" in capsys.readouterr().err
