import re
from pathlib import Path

import pytest

from dora.errors import DoraError
from dora.settings import Settings, load_settings


def test_flags_override_variables_unless_they_are_none(monkeypatch):
    monkeypatch.setenv("DORA_RULES", "paper")
    monkeypatch.setenv("DORA_API_KEYS", " a, b ,")
    monkeypatch.setenv("DORA_SESSION_TTL", "")
    settings = load_settings(rules=None, rate_limit=0)
    assert (settings.rules, settings.api_keys) == ("paper", ("a", "b"))
    assert (settings.session_ttl, settings.rate_limit) == (3600, 0)
    assert load_settings(rules="none").rules == "none"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DORA_SESSION_TTL", "an hour"),
        ("DORA_RATE_LIMIT", "-1"),
        ("DORA_PUBLIC_CHAT", "perhaps"),
        ("DORA_TIMEZONE", "Europe/Wexcombe"),
        ("DORA_API_KEYS", ","),
        ("DORA_CORS_ORIGINS", "shop.example"),
        ("DORA_REDIS_URL", "http://:hunter2@localhost"),
        ("DORA_WEBHOOK_URL", "ftp://hunter2@example.com"),
        ("DORA_WEBHOOK_SECRET", "hunter22"),
        ("DORA_WEBHOOK_SECRET", "whsec_hunter2!"),
        ("DORA_NOW", "2027-01-06T09:00Z"),
    ],
)
def test_a_bad_value_is_one_line_that_names_its_variable(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(DoraError, match=rf"\A{name} is not valid: .*\Z") as raised:
        load_settings()
    assert "hunter2" not in str(raised.value)


def test_a_webhook_needs_its_secret():
    with pytest.raises(DoraError, match="DORA_WEBHOOK_SECRET"):
        load_settings(webhook_url="https://example.com")
    assert load_settings(webhook_secret="whsec_a2V5cw").webhook_key == b"keys"


def test_secrets_stay_out_of_repr():
    secrets = {"api_keys": "hunter2", "redis_url": "redis://:hunter2@localhost"}
    assert "hunter2" not in repr(load_settings(database_url="postgresql://:hunter2@", **secrets))


def test_the_settings_page_lists_every_setting():
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text()
    assert set(re.findall(r"^\| `DORA_(\w+)`", page, re.M)) == set(
        map(str.upper, Settings.model_fields)
    )
