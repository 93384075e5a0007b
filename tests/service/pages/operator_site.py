"""An operator's site, on an origin of its own, which also receives the webhooks."""

import html
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A site</title>
<link rel="icon" href="data:,">
<style>
  html {{ font-size: 62.5% }}
  * {{ color: rgb(200, 0, 0) !important; font: italic 30px cursive !important }}
  * {{ letter-spacing: 3px; text-transform: uppercase }}
  button, dialog, input {{ display: none !important }}
</style>
<script src="{service}/widget.js" {attributes} async></script>
<script>addEventListener("keydown", (event) => (window.pressed = event.key))</script>
<h1 class="bubble user">A site</h1>
<a href="/menu">Menu</a>
"""


class Site(ThreadingHTTPServer):
    """A page's query becomes the data- attributes of its script tag."""

    service = ""
    webhook_status = 204

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"


class _Handler(BaseHTTPRequestHandler):
    server: Site

    def do_GET(self) -> None:
        given = parse_qsl(urlsplit(self.path).query)
        attributes = " ".join(f'data-{name}="{html.escape(value)}"' for name, value in given)
        self._answer(200, _PAGE.format(service=self.server.service, attributes=attributes))

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self._answer(self.server.webhook_status, "")

    def log_message(self, *_: object) -> None:
        pass

    def _answer(self, status: int, body: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(body.encode())
