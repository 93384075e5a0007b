from pathlib import Path

import yaml

from dora.settings import Settings

SERVICES = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_bytes())[
    "services"
]


def test_only_the_proxy_publishes_a_port_and_on_loopback():
    assert [name for name in SERVICES if "ports" in SERVICES[name]] == ["proxy"]
    assert all(port.startswith("${DORA_BIND:-127.0.0.1}:") for port in SERVICES["proxy"]["ports"])


def test_every_setting_reaches_the_replicas():
    variables = {f"DORA_{name.upper()}" for name in Settings.model_fields}
    assert SERVICES["dora"]["environment"].keys() == variables


def test_what_starts_by_default_is_checked_and_restarted():
    default = {name: service for name, service in SERVICES.items() if "profiles" not in service}
    assert default.keys() == {"proxy", "dora", "redis", "postgres"}
    assert all({"healthcheck", "restart"} <= service.keys() for service in default.values())
