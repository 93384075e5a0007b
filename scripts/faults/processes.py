"""Servers of our own on loopback, which can be killed and started again."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import httpx
import psycopg
import redis

DORA_SERVE = (sys.executable, "-m", "dora", "serve")


class Server(ABC):
    """A context manager. It keeps its port and its folder when it is restarted."""

    kill_signal = signal.SIGKILL
    user: str | None = None

    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.folder = Path(tempfile.mkdtemp(prefix="dora-"))
        self.environment = dict(os.environ)
        self.process: subprocess.Popen[bytes]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command(),
                cwd=self.folder if self.user else None,
                env=self.environment,
                user=self.user,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            self._await_answer()
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, self.kill_signal)  # its own group, with any workers
        self.process.wait()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Keep its connections open, and let it answer none."""
        os.killpg(self.process.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.process.pid, signal.SIGCONT)

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def _await_answer(self) -> None:
        deadline = time.monotonic() + 180
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log()[-2000:]}")
            time.sleep(0.05)

    @abstractmethod
    def command(self) -> Sequence[str]: ...

    @abstractmethod
    def answers(self) -> bool: ...


class Redis(Server):
    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> Sequence[str]:
        return (
            *("redis-server", "--bind", "127.0.0.1", "--port", str(self.port)),
            *("--dir", str(self.folder), "--save", ""),
            *("--appendonly", "yes", "--appendfsync", "always"),
        )

    def answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.url) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False


class Postgres(Server):
    kill_signal = signal.SIGQUIT  # no checkpoint, so the next start is a crash recovery

    def __init__(self) -> None:
        super().__init__()
        self._programs = postgres_programs()
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        options = ("--no-sync", "--auth=trust", "--username=dora", "--encoding=UTF8")
        subprocess.run(
            [f"{self._programs}/initdb", *options, "data"],
            cwd=self.folder,
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=True,
        )

    @property
    def url(self) -> str:
        return f"postgresql://dora@127.0.0.1:{self.port}/postgres"

    def command(self) -> Sequence[str]:
        program = f"{self._programs}/postgres"
        return (program, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")

    def answers(self) -> bool:
        try:
            psycopg.connect(self.url, connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True


class Replica(Server):
    """`dora serve`. Of the caller's own settings, only the model is passed on."""

    def __init__(self, settings: Mapping[str, str], *, serve: Sequence[str] = DORA_SERVE) -> None:
        super().__init__()
        self._serve = serve
        self.environment = {
            **{k: v for k, v in os.environ.items() if k == "DORA_MODEL" or k[:5] != "DORA_"},
            "DORA_DATABASE_URL": f"sqlite:///{self.folder}/dora.db",
            "DORA_THREADS": "1",
            **settings,
        }

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def command(self) -> Sequence[str]:
        return (*self._serve, "--port", str(self.port))

    def answers(self) -> bool:
        try:
            return httpx.get(f"{self.url}/readyz", verify=False, trust_env=False).is_success
        except httpx.TransportError:
            return False


def postgres_programs() -> Path | None:
    """Debian keeps them off the path."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


def missing_programs() -> list[str]:
    found = {"redis-server": shutil.which("redis-server"), "PostgreSQL": postgres_programs()}
    return [name for name, path in found.items() if path is None]
