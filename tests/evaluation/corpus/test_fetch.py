import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from dora.cli.data import app
from dora.errors import DoraError
from dora.evaluation.corpus import fetch as source

BODY = b"hello\n"
BLOB_ID = "ce013625030ba8dba906f756967f9e9ca394464a"  # `git hash-object` of BODY


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_response(404 if self.path == "/gone" else 200)
        self.send_header("Content-Length", str(len(BODY)))
        self.end_headers()
        self.wfile.write({"/cut": BODY[:3], "/other": BODY.upper()}.get(self.path, BODY))

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "fetched_path", lambda: tmp_path / "cache" / "MultiWOZ_2.1.zip")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_it_downloads_once_and_becomes_the_default_corpus(server):
    with pytest.raises(DoraError, match="dora data fetch"):
        source.corpus_path(None)
    arguments = ["fetch", "--url", f"{server.url}/zip", "--blob-id", BLOB_ID]
    first, second = (CliRunner().invoke(app, arguments) for _ in range(2))
    assert first.stdout == second.stdout == f"{source.corpus_path(None)}\n"
    assert "100%" in first.stderr
    assert source.corpus_path(None).read_bytes() == BODY
    assert server.paths == ["/zip"]


def test_a_damaged_copy_is_fetched_again(server):
    path = source.fetch(url=f"{server.url}/zip", blob_id=BLOB_ID)
    path.write_bytes(b"hel")
    assert source.fetch(url=f"{server.url}/zip", blob_id=BLOB_ID).read_bytes() == BODY


@pytest.mark.parametrize(
    ("path", "message"), [("/gone", "404"), ("/cut", "cut short"), ("/other", "another file")]
)
def test_a_bad_download_gives_one_line_and_loses_nothing(server, path, message):
    target = source.fetched_path()
    target.parent.mkdir()
    target.write_bytes(b"earlier")
    with pytest.raises(DoraError, match=message) as raised:
        source.fetch(url=server.url + path, blob_id=BLOB_ID)
    assert "\n" not in str(raised.value)
    assert [file.read_bytes() for file in target.parent.iterdir()] == [b"earlier"]


def test_a_download_past_the_limit_is_stopped(server, monkeypatch):
    monkeypatch.setattr(source, "MAX_BYTES", 3)
    with pytest.raises(DoraError, match="not MultiWOZ"):
        source.fetch(url=f"{server.url}/zip", blob_id=BLOB_ID)


def test_a_url_without_a_scheme_is_refused(server):
    with pytest.raises(DoraError, match="not a URL"):
        source.fetch(url="nonsense")
