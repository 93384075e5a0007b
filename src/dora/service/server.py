"""Running the app under uvicorn, in this process or in several workers."""

import atexit
import gc
import ipaddress
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from dora.assembly import open_database
from dora.errors import DoraError
from dora.service.app import create_app
from dora.service.engine import Engine
from dora.service.logs import configure_logs, log
from dora.service.metrics import SHARED_FOLDER
from dora.service.protocols import DrainingWebSocket, PromptHttp
from dora.service.resources import allow_many_sockets, model_threads
from dora.service.schemas import MAX_BODY_BYTES
from dora.settings import Settings

LoadEngine = Callable[..., Engine]
"""Called with the settings and `database=`. Workers get it by pickle."""


def serve(settings: Settings, load: LoadEngine, *, host: str, port: int, workers: int = 1) -> None:
    """Serve until SIGTERM or Ctrl+C, and then finish the turns in flight."""
    if workers > 1 and settings.redis_url is None:
        raise DoraError(
            "several workers cannot share sessions that are kept in a process. "
            "Set DORA_REDIS_URL, or leave --workers out."
        )
    configure_logs()
    allow_many_sockets()
    settings = settings.model_copy(update={"threads": settings.threads or model_threads(workers)})
    # uvicorn raises the signal again once it has drained. This makes that a clean exit.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _bind(host, port) as listener, suppress(KeyboardInterrupt):
        if workers == 1:
            app = _load_app(settings, load)
            _announce(listener, settings)
            uvicorn.Server(_config(lambda: app, settings)).run([listener])
        else:
            _announce(listener, settings)
            _supervise(listener, settings, load, workers=workers)


def _supervise(
    listener: socket.socket, settings: Settings, load: LoadEngine, *, workers: int
) -> None:
    with tempfile.TemporaryDirectory(prefix="dora-") as folder:
        os.environ[SHARED_FOLDER] = folder
        failure = Path(folder, "failure")
        config = _config(partial(_load_worker, settings, load, failure), settings, workers=workers)
        Multiprocess(config, sockets=[listener]).run()
        if failure.exists():
            raise DoraError(failure.read_text(encoding="utf-8"))


def _load_worker(settings: Settings, load: LoadEngine, failure: Path) -> FastAPI:
    configure_logs()
    try:
        return _load_app(settings, load)
    except DoraError as error:
        # The supervisor then says it once, instead of a traceback from each worker.
        own = failure.with_suffix(f".{os.getpid()}")
        own.write_text(str(error), encoding="utf-8")
        own.replace(failure)
        sys.exit(STARTUP_FAILURE)


def _load_app(settings: Settings, load: LoadEngine) -> FastAPI:
    database = open_database(settings)
    atexit.register(database.close)
    database.seed()
    engine = load(settings, database=database)
    engine.warm()
    app = create_app(settings=settings, engine=engine, database=database)
    gc.freeze()  # a full collection would otherwise walk every loaded module in mid-turn
    return app


def _config(factory: Callable[[], FastAPI], settings: Settings, workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_keep_alive=75,  # longer than a proxy's, so that the proxy is the one to close
        timeout_graceful_shutdown=28,
        timeout_worker_healthcheck=60,  # loading a large model can hold the interpreter
        http=PromptHttp,
        ws=DrainingWebSocket,
        # A frame that is a little too large gets an error. Past this, the socket is closed.
        ws_max_size=16 * MAX_BODY_BYTES,
        ws_per_message_deflate=False,  # it costs each idle socket tens of kilobytes
    )


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise DoraError(
            f"cannot listen on {host}, port {port}: {error.strerror}. "
            "Choose another --host or --port."
        ) from None
    return listener


def _announce(listener: socket.socket, settings: Settings) -> None:
    host, port = listener.getsockname()[:2]
    for warning in filter(None, (exposure_warning(host, settings), booking_warning(settings))):
        log.warning(warning)
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    log.info("serving", url=url, threads=settings.threads)


def exposure_warning(address: str, settings: Settings) -> str | None:
    if settings.api_keys or ipaddress.ip_address(address).is_loopback:
        return None
    return (
        "listening beyond loopback without keys: anyone who reaches the port can read and cancel "
        "bookings. Set DORA_API_KEYS."
    )


def booking_warning(settings: Settings) -> str | None:
    if settings.booking_limit or not (settings.public_chat or settings.public_webhook):
        return None
    return (
        "the chat is public and bookings have no limit: one address can book everything. "
        "Set DORA_BOOKING_LIMIT, to 20 for instance."
    )
