"""The site's list of relays, what its policy lets it reach, and the relay of `make run`."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import urlopen

import pytest

from tests.relays import PROGRAM
from yahtzee.tools.errors import ToolError
from yahtzee.tools.site.relays import allowed_sockets, site_relays

LOOPBACK = ["ws://127.0.0.1:*", "ws://localhost:*"]
NINE = " ".join(f"wss://{host}" for host in "abcdefghi")


def test_the_projects_list_has_several_secure_relays(monkeypatch):
    monkeypatch.delenv("RELAYS")
    assert 4 <= len(site_relays()) <= 6
    # The first is reported to ban quick posts, and the second to refuse unknown keys.
    assert not {"wss://relay.damus.io", "wss://offchain.pub"} & set(site_relays())
    assert allowed_sockets() == ["wss:"]


@pytest.mark.parametrize(
    ("relays", "allowed"),
    [
        ("", LOOPBACK),
        ("ws://127.0.0.1:7447", LOOPBACK),
        ("wss://a.example wss://b.example/x", ["wss:"]),
        ("wss://a.example ws://localhost:1", ["wss:", *LOOPBACK]),
    ],
)
def test_a_site_reaches_only_the_kinds_of_relay_that_it_lists(monkeypatch, relays, allowed):
    monkeypatch.setenv("RELAYS", relays)
    assert (site_relays(), allowed_sockets()) == (relays.split(), allowed)


def test_a_site_lists_a_relay_once(monkeypatch):
    monkeypatch.setenv("RELAYS", "wss://a.example/ wss://A.example:443")
    assert site_relays() == ["wss://a.example"]


@pytest.mark.parametrize("relays", ["a.example", "ws://a.example", "wss://a;b", NINE])
def test_a_wrong_list_stops_the_build(monkeypatch, relays):
    monkeypatch.setenv("RELAYS", relays)
    with pytest.raises(ToolError, match="relay"):
        site_relays()


@pytest.mark.slow
def test_the_site_under_test_can_reach_no_public_relay(site_files):
    (sources,) = re.findall(r"connect-src ([^;]+)", site_files["index.html"].decode())
    assert sources.split() == ["'self'", *LOOPBACK]


@contextmanager
def served(program):
    """The page that `yahtzee serve --relay` serves, its relays' script, and what it printed."""
    command = [sys.executable, "-m", "yahtzee", "serve", "--port", "0", "--relay", str(program)]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **output) as server:
        try:
            said = server.stdout.readline()
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            page = urlopen(address).read().decode()
            yield page, urlopen(address + re.search(r"assets/relays[\w.]+", page)[0]).read(), said
        finally:
            server.terminate()


@pytest.mark.slow
def test_serving_starts_a_relay_points_the_page_at_it_and_ends_it():
    with served(PROGRAM) as (page, script, _):
        (port,) = re.findall(rb'"ws://127\.0\.0\.1:(\d+)"', script)
        socket.create_connection(("127.0.0.1", int(port))).close()
        assert "wss:" not in page
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", int(port)))


@pytest.mark.slow
def test_without_its_relay_the_game_is_still_served_and_lists_none(tmp_path):
    with served(tmp_path / "missing") as (page, script, said):
        assert "live play is off" in said
        assert ("wss:" in page, re.findall(rb"wss:|ws://[\w.]+:\d", script)) == (False, [])
