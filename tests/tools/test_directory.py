"""`yahtzee build` replaces and removes what it wrote, and nothing else."""

import hashlib

import pytest

from tests.project import read_site
from yahtzee.tools.directory import LEDGER, write_site
from yahtzee.tools.errors import ToolError

OLD = {"index.html": b"old", "assets/runtime.1/a.js": b"1"}
NEW = {"index.html": b"new", "assets/runtime.2/a.js": b"2"}


def test_a_second_build_replaces_the_first(tmp_path):
    site = tmp_path / "not" / "there"
    write_site(OLD, site)
    write_site(NEW, site)
    assert read_site(site) == NEW
    assert not (site / "assets/runtime.1").exists()


def test_other_files_stay_even_among_ours(tmp_path):
    write_site(OLD, tmp_path)
    theirs = {"CNAME": b"example.org", "assets/runtime.1/notes.txt": b"mine"}
    for path, content in theirs.items():
        (tmp_path / path).write_bytes(content)
    write_site(NEW, tmp_path)
    assert read_site(tmp_path) == NEW | theirs


@pytest.mark.parametrize("name", ["index.html", "assets", LEDGER])
def test_a_file_in_the_way_is_named_and_nothing_is_written(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(ToolError, match=name):
        write_site(NEW, tmp_path)
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [(name, b"mine")]


def test_a_file_changed_since_the_build_is_not_overwritten(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "index.html").write_bytes(b"edited")
    with pytest.raises(ToolError, match=r"index\.html"):
        write_site(NEW, tmp_path)
    assert read_site(tmp_path) == OLD | {"index.html": b"edited"}


def test_a_file_changed_since_the_build_is_not_removed(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "assets/runtime.1/a.js").write_bytes(b"edited")
    write_site(NEW, tmp_path)
    assert read_site(tmp_path) == NEW | {"assets/runtime.1/a.js": b"edited"}


@pytest.mark.parametrize("name", ["index.html", LEDGER])
def test_nothing_is_written_through_a_link(tmp_path, name):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / name).symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ToolError, match=name):
        write_site(NEW, tmp_path / "site")
    assert not (tmp_path / "elsewhere").exists()


def test_a_listed_file_outside_the_directory_is_not_removed(tmp_path):
    (tmp_path / "diary").write_bytes(b"mine")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / LEDGER).write_text(f"{hashlib.sha256(b'mine').hexdigest()}  ../diary\n")
    write_site(NEW, tmp_path / "site")
    assert (tmp_path / "diary").read_bytes() == b"mine"


def test_a_file_is_no_directory_to_build_in(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ToolError, match="not a directory"):
        write_site(NEW, tmp_path / "file")
