"""PostgreSQL and nginx on loopback. These tests need both installed, and run only when named."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import pytest

from benchmarks.harness import ROOT, Server, free_port, serve


class Postgres:
    def __init__(self, folder):
        self.port, self.folder = free_port(), folder
        self.url = f"postgresql://samplewise@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "--username=samplewise", "--auth=trust", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "start", "-o", options, "-l", f"{self.folder}/log")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, program, *arguments):
        path = shutil.which(program) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
        command = [path, "-D", f"{self.folder}/data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )


class Cluster(NamedTuple):
    url: str
    workers: list[Server]


@pytest.fixture(scope="session")
def postgres():
    with tempfile.TemporaryDirectory() as folder:
        database = Postgres(folder)
        database.start()
        yield database
        database.stop()


@pytest.fixture
def cluster(postgres, tmp_path, monkeypatch):
    """The shipped configuration, changed only in its ports."""
    monkeypatch.setenv("STREAMLIT_SERVER_COOKIE_SECRET", "shared by the workers")
    port, ports = free_port(), {8511: free_port(), 8512: free_port()}
    site = (ROOT / "docs/nginx.conf").read_text().replace("listen 80", f"listen 127.0.0.1:{port}")
    for shipped, free in ports.items():
        site = site.replace(f":{shipped} ", f":{free} ")
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; pid {tmp_path}/pid; events {{}} http {{ {scratch}\n{site} }}"
    )
    with ExitStack() as running:
        workers = [
            running.enter_context(serve(port=free, database=postgres.url))
            for free in ports.values()
        ]
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        command = [program, "-e", tmp_path / "log", "-c", tmp_path / "nginx.conf"]
        nginx = running.enter_context(subprocess.Popen(command))
        running.callback(nginx.terminate)
        while not (tmp_path / "pid").exists():
            assert nginx.poll() is None, (tmp_path / "log").read_text()
            time.sleep(0.1)
        yield Cluster(f"http://127.0.0.1:{port}", workers)
