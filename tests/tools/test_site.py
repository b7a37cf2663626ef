"""What the build makes of the sources."""

import ast
import gzip
import json
import re
import struct

import pytest

from tests.project import Project
from yahtzee.tools.site.compilers import minify_html
from yahtzee.tools.site.imports import browser_modules, eager_imports
from yahtzee.tools.site.runtime import INTERPRETERS
from yahtzee.tools.site.sources import npm_package

pytestmark = pytest.mark.slow

UNHASHED = {"index.html", "manifest.webmanifest", "safari.webmanifest", "sw.js"}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "project").share_npm_packages()


def asset(files, name):
    (content,) = (content for path, content in files.items() if path.startswith(f"assets/{name}."))
    return content


def pack_header(files, name):
    return json.loads(gzip.decompress(asset(files, name)).partition(b"\n")[0])


def packed_modules(files, name):
    return {path for path, *_ in pack_header(files, name)["modules"]}


def test_only_the_entry_points_have_no_hash_in_their_path(site_files):
    assert {path for path in site_files if not re.search(r"\.[0-9a-f]{10}[./]", path)} == UNHASHED


def test_the_service_worker_lists_every_other_file(site_files):
    listed = re.findall(r'"([^"]+)":"sha256-', site_files["sw.js"].decode())
    assert set(listed) == site_files.keys() - {"sw.js"}


def test_the_same_sources_give_the_same_site_anywhere(site_files, project):
    assert project.build() == site_files


def test_a_change_moves_only_the_file_that_holds_it(site_files, project):
    project.append("yahtzee/web/main.py", "\nCHANGED = True\n")
    changed = {path for path, content in project.build().items() if site_files.get(path) != content}
    (new_path,) = changed - {"index.html", "sw.js"}
    assert new_path.startswith("assets/core.")
    assert new_path not in site_files
    assert len(changed) == 3


def test_each_module_is_in_one_pack(pyodide_site_files):
    core, more = (packed_modules(pyodide_site_files, name) for name in ("core", "more"))
    assert sorted([*core, *more]) == sorted(browser_modules().values())
    assert {
        "yahtzee/web/main.py",
        "yahtzee/rules/game.py",
        "yahtzee/screens/home/screen.py",
    } <= core
    assert "yahtzee/strategy/__init__.py" in more
    assert not any("/tools/" in path for path in more)


def test_pyscript_and_the_webassembly_are_served_as_npm_ships_them(site_files):
    served = {path.rpartition("/")[2]: content for path, content in site_files.items()}
    dist = npm_package("@pyscript/core") / "dist"
    interpreter = npm_package(INTERPRETERS["micropython"].package)
    for file in (dist / "core.js", *dist.glob("core-*.js"), interpreter / "micropython.wasm"):
        assert served[file.name] == file.read_bytes()


def test_micropython_gets_bytecode(site_files):
    assert "yahtzee/web/main.mpy" in packed_modules(site_files, "core")


def test_imports_in_functions_and_for_types_are_not_eager():
    source = """
import a.b
from . import c
if TYPE_CHECKING:
    import for_types
else:
    import d
class Screen:
    import e
    async def open(self):
        import later
"""
    assert set(eager_imports(ast.parse(source), "p")) == {"a.b", "p", "p.c", "d", "e"}


def test_what_the_page_does_not_name_comes_later(project):
    project.append(
        "yahtzee/screens/extra/extra.html", '<template id="extra"><!-- why --></template>'
    )
    project.append("yahtzee/screens/extra/extra.css", ".extra { color: red; }")
    files = project.build()
    assert '<template id="extra"></template>' in pack_header(files, "more")["html"]
    assert ".extra{color:red}" in pack_header(files, "more")["css"]
    assert b'id="extra"' not in files["index.html"]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("yahtzee/extra.py", "match 1:\n    case 1: pass\n"),
        ("static/styles/extra.css", ".extra { color: red"),
        ("static/js/loader.js", "const = 1;"),
    ],
)
def test_a_source_that_the_browser_could_not_read_stops_the_build(project, path, text):
    project.append(path, text)
    run = project.run_build()
    assert run.returncode == 1
    assert path in run.stderr
    assert not (project.root / "_site").exists()


def test_minifying_keeps_the_spaces_that_show():
    html = "<p>\n  Un\xa0dé <b>rouge</b>\n\n</p><!-- why --><pre>\n  1\n\n  2</pre>"
    assert minify_html(html) == "<p>\nUn\xa0dé <b>rouge</b>\n</p><pre>\n  1\n\n  2</pre>"


def test_the_policy_comes_first_and_allows_no_inline_script_at_large(site_files):
    page = site_files["index.html"].decode()
    policy = re.search(r'http-equiv="Content-Security-Policy" content="([^"]+)"', page)
    assert policy.start() < min(page.index("<script"), page.index("<link"), page.index("<style"))
    assert "default-src 'self'" in policy[1]
    assert "unsafe-inline" not in policy[1]


def test_the_manifest_has_icons_of_the_sizes_that_it_says(site_files):
    icons = json.loads(site_files["manifest.webmanifest"])["icons"]
    for icon in icons:
        width, height = struct.unpack_from(">II", site_files[icon["src"]], 16)
        assert icon["sizes"] == f"{width}x{height}"
    assert {(icon["sizes"], icon.get("purpose")) for icon in icons} == {
        ("192x192", None),
        ("512x512", None),
        ("512x512", "maskable"),
    }


def test_the_notices_cover_what_is_served(site_files, pyodide_site_files):
    notices = asset(site_files, "licences").decode()
    for name in ("Yahtzee web game", "Apache License", "polyscript", "Damien P. George", "uqr"):
        assert name in notices
    assert b"Mozilla Public License" in asset(pyodide_site_files, "licences")
