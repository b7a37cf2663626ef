"""Installed outside the checkout, from a wheel or a git URL, the command works without Node."""

import re
import shutil
import subprocess
import sys
import venv
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.project import Project, read_site
from yahtzee.tools.site.sources import ROOT

pytestmark = pytest.mark.slow


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel(project):
    project.share_npm_packages()
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=project.root)
    (file,) = project.root.glob("dist/*.whl")
    return ["--no-index", file]


def git_url(project):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "All"]):
        run("git", *identity, *command, cwd=project.root)
    return [f"git+{project.root.as_uri()}"]


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_command_builds_and_serves(source, site_files, tmp_path):
    project = Project(tmp_path / "project")
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv/bin"
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", *source(project))
    shutil.rmtree(project.root)
    alone = {"cwd": tmp_path, "env": {"PATH": str(scripts)}}

    run("yahtzee", "build", "site", **alone)
    assert read_site(tmp_path / "site") == site_files

    run("python", "-c", "from yahtzee.strategy import advise", **alone)

    command = ["yahtzee", "build", "other", "--interpreter", "pyodide"]
    refusal = subprocess.run(command, capture_output=True, text=True, check=False, **alone)
    assert "make site INTERPRETER=pyodide" in refusal.stderr

    command = ["yahtzee", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **alone) as server:
        try:
            address = re.search(r"http://(localhost:\d+)/", server.stdout.readline())[1]
            with closing(HTTPConnection(address)) as connection:
                connection.request("GET", "/")
                assert connection.getresponse().read() == site_files["index.html"]
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("present", "message"), [([], "Python 3.11 or later is needed"), (["python3"], "Node.js")]
)
def test_make_names_a_missing_prerequisite(tmp_path, present, message):
    for name in present:
        (tmp_path / name).symlink_to(sys.executable)
    command = [shutil.which("make"), "--file", ROOT / "Makefile", "prerequisites"]
    result = subprocess.run(
        command, env={"PATH": str(tmp_path)}, capture_output=True, text=True, check=False
    )
    assert result.returncode != 0
    assert result.stderr.startswith(message)
