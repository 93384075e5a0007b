"""Compose's Caddyfile in the real Caddy, in front of a replica that has Compose's settings."""

import re
import shutil
import socket
from pathlib import Path

import httpx
import pytest

from scripts.faults.processes import Replica, Server
from tests.service.harness import FAKE_SERVE
from tests.service.test_compose import SERVICES

pytestmark = pytest.mark.skipif(not shutil.which("caddy"), reason="caddy is not on the path")

CADDYFILE = (Path(__file__).parents[2] / "docker" / "Caddyfile").read_text()
FRONT = "127.0.0.9"


class Caddy(Server):
    """Only its port and its upstream differ from Compose's."""

    def __init__(self, replica: Replica, front_proxy: str) -> None:
        super().__init__()
        text = re.sub(r"dynamic a \{.*?\}", f"to 127.0.0.1:{replica.port}", CADDYFILE, flags=re.S)
        text = text.replace(":8000 {", f":{self.port} {{\n\tbind 127.0.0.1")
        (self.folder / "Caddyfile").write_text(text)
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        self.environment |= {"DORA_FRONT_PROXY": front_proxy, **homes}

    def command(self):
        return ("caddy", "run", "--config", str(self.folder / "Caddyfile"))

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def books(self, peer, *forwarded):
        transport = httpx.HTTPTransport(local_address=peer, verify=False)
        with httpx.Client(transport=transport, timeout=30, trust_env=False) as http:
            headers = [("X-Forwarded-For", line) for line in forwarded]
            url = f"http://127.0.0.1:{self.port}/turn"
            return (
                http.post(url, json={"text": "book"}, headers=headers).json()["booking"] is not None
            )


@pytest.fixture(scope="module")
def one_each():
    trusted = SERVICES["dora"]["environment"]["DORA_TRUSTED_PROXIES"]
    settings = {"DORA_TRUSTED_PROXIES": trusted, "DORA_BOOKING_LIMIT": "1"}
    with Replica(settings, serve=FAKE_SERVE) as replica:
        yield replica


@pytest.mark.parametrize(("front_proxy", "peer"), [("", "127.0.0.2"), (FRONT, "127.0.0.3")])
def test_a_direct_client_cannot_choose_its_address(one_each, front_proxy, peer):
    with Caddy(one_each, front_proxy) as caddy:
        assert caddy.books(peer, "192.0.2.1")
        assert not caddy.books(peer, "192.0.2.2")
        assert not caddy.books(peer)


def test_behind_a_front_proxy_the_address_is_the_one_that_it_added(one_each):
    with Caddy(one_each, f"10.0.0.0/8 {FRONT}") as caddy:
        assert caddy.books(FRONT, "192.0.2.10")
        assert not caddy.books(FRONT, "192.0.2.11, 192.0.2.10")
        assert not caddy.books(FRONT, "192.0.2.12", "192.0.2.10")
        assert caddy.books(FRONT, "192.0.2.10, 2001:db8::1")
        assert [caddy.books(FRONT), caddy.books(FRONT)] == [True, False]
