"""Release 0.1, unpacked from the project's history, to run beside today's code."""

import io
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

RELEASE = "39102a6"
ROOT = Path(__file__).parents[2]
FOLDERS = ("protocol", "server", "client")


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """The environment in which Python imports that release."""
    command = ["git", "archive", "--format=zip", "-0", RELEASE, *FOLDERS]
    archive = shutil.which("git") and subprocess.run(command, cwd=ROOT, capture_output=True).stdout
    if not archive:
        pytest.skip(f"Needs a git checkout whose history has commit {RELEASE}")
    folder = tmp_path_factory.mktemp("released")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return {"PYTHONPATH": os.pathsep.join(str(folder / each) for each in FOLDERS)}


@pytest.fixture
def run(script, released):
    """Runs Python with either release: "old" or "new"."""
    return lambda release, *arguments: script(*arguments, **released if release == "old" else {})


@pytest.fixture
def serve_with(run, plain_deck):
    def serve_with(release, port=0):
        flags = "--host", "127.0.0.1", "--no-discovery", "--port", port, "--deck", plain_deck
        server = run(release, "-m", "dixit_server", *flags, "--seed", 1)
        version, port = server.match(r"server (\S+) is listening on \S+:(\d+)\D").groups()
        assert version.startswith("0.1.") == (release == "old")
        server.port, server.address = int(port), f"127.0.0.1:{port}"
        return server

    return serve_with
