import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from dora.cli.data import app
from dora.evaluation.corpus import fetch as multiwoz
from dora.evaluation.public import readers
from dora.evaluation.public.fetch import SOURCES, corpora_folder
from tests.evaluation.public.tiny_corpora import write_public_corpora

BLOB_ID = "ce013625030ba8dba906f756967f9e9ca394464a"  # of "hello\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        body = self.server.files.get(self.path)
        self.send_response(200 if body else 404)
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.setattr(multiwoz, "fetched_path", lambda: tmp_path / "cache" / "MultiWOZ_2.1.zip")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    folder = write_public_corpora(tmp_path / "served")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.paths, server.files = [], {"/multiwoz": b"hello\n"}
        for files in SOURCES.values():
            server.files |= {f"/{at}": (folder / name).read_bytes() for name, at in files.items()}
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def fetch(mirror):
    host = f"http://127.0.0.1:{mirror.server_port}"
    flags = ["--url", f"{host}/multiwoz", "--blob-id", BLOB_ID, "--host", host]
    return CliRunner().invoke(app, ["fetch", *flags])


def test_each_corpus_is_downloaded_once_and_can_be_read(mirror):
    first, second = fetch(mirror), fetch(mirror)
    assert first.stdout == second.stdout == f"{multiwoz.fetched_path()}\n"
    assert sorted(mirror.paths) == sorted(mirror.files)
    assert readers.present(corpora_folder()) == list(readers.FILES)
    assert len(list(readers.sgd(corpora_folder(), "dev"))) == 1


@pytest.mark.parametrize("body", [None, b"<html>sign in</html>"])
def test_a_corpus_that_does_not_arrive_whole_is_named_and_left_out(mirror, body):
    path = "/" + SOURCES["nlupp"]["nlupp/hotels/fold3.json"]
    good, mirror.files[path] = mirror.files[path], body
    assert "Left out nlupp" in fetch(mirror).stderr
    assert readers.present(corpora_folder()) == ["restaurant8k", "clinc150", "sgd"]
    mirror.files[path] = good
    assert "Left out" not in fetch(mirror).stderr
    assert "nlupp" in readers.present(corpora_folder())
