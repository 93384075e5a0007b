"""The operator's settings, read from variables that start with `DORA_`."""

import base64
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import platformdirs
from pydantic import (
    AnyHttpUrl,
    Field,
    NaiveDatetime,
    RedisDsn,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from tzlocal import get_localzone

from dora.errors import DoraError

_PREFIX = "DORA_"
_SECRET_PREFIX = "whsec_"

_CommaSeparated = Annotated[tuple[str, ...], NoDecode]


def _default_database_url() -> str:
    return f"sqlite:///{platformdirs.user_data_path('dora', appauthor=False) / 'dora.db'}"


class Settings(BaseSettings):
    """docs/settings.md describes each field. Those that can hold a secret stay out of `repr`."""

    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    model: Path | None = None
    database_url: str = Field(default_factory=_default_database_url, repr=False)
    assistant: Path | None = None
    now: NaiveDatetime | None = None
    rules: str = "default"
    greeting: str | None = None
    handoff_text: str | None = None
    timezone: str | None = None
    threads: int | None = Field(default=None, ge=1)

    redis_url: str | None = Field(default=None, repr=False)
    session_ttl: int = Field(default=3600, ge=1, le=365 * 24 * 3600)
    api_keys: _CommaSeparated = Field(default=(), repr=False)
    public_chat: bool = False
    cors_origins: _CommaSeparated = ()
    rate_limit: int = Field(default=120, ge=0)
    new_session_limit: int | None = Field(default=None, ge=0)
    booking_limit: int = Field(default=0, ge=0)
    lookup_limit: int = Field(default=20, ge=0)
    public_webhook: bool = False
    webhook_url: str | None = Field(default=None, repr=False)
    webhook_secret: str | None = Field(default=None, repr=False, validate_default=True)
    transcript_days: int = Field(default=0, ge=0, le=3650)
    queue_size: int = Field(default=256, ge=1)
    trusted_proxies: _CommaSeparated = ("127.0.0.1", "::1")

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone) if self.timezone else get_localzone()

    @property
    def webhook_key(self) -> bytes:
        return _key(self.webhook_secret or "")

    @field_validator("api_keys", "cors_origins", "trusted_proxies", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        parts = tuple(part.strip() for part in value.split(",") if part.strip())
        if not parts:
            # "$A,$B" with neither set must not switch the keys off in silence.
            raise ValueError("it holds no value between its commas")
        return parts

    @field_validator("cors_origins")
    @classmethod
    def _as_browsers_send_them(cls, origins: tuple[str, ...]) -> tuple[str, ...]:
        origins = tuple(origin.lower().rstrip("/") for origin in origins)
        for origin in origins:
            _, separator, host = origin.partition("://")
            if origin != "*" and (not separator or "/" in host or "*" in host):
                raise ValueError(f"{origin!r} is not an origin such as https://example.com")
        return origins

    @field_validator("redis_url")
    @classmethod
    def _redis_scheme(cls, url: str | None) -> str | None:
        if url is not None and not url.startswith("unix://"):
            try:
                TypeAdapter(RedisDsn).validate_python(url)
            except ValidationError:
                raise ValueError("it is not a URL such as redis://localhost:6379/0") from None
        return url

    @field_validator("webhook_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        try:
            return url and str(TypeAdapter(AnyHttpUrl).validate_python(url))
        except ValidationError:
            raise ValueError("it is not a URL such as https://example.com/dora") from None

    @field_validator("webhook_secret")
    @classmethod
    def _signing_secret(cls, secret: str | None, info: ValidationInfo) -> str | None:
        if (secret is not None or info.data.get("webhook_url")) and not _key(secret or ""):
            raise ValueError(
                "DORA_WEBHOOK_URL needs a secret such as "
                "`echo whsec_$(openssl rand -base64 32)` makes"
            )
        return secret

    @field_validator("timezone")
    @classmethod
    def _known_timezone(cls, name: str | None) -> str | None:
        if name is not None:
            try:
                ZoneInfo(name)
            except (ZoneInfoNotFoundError, ValueError, OSError):
                raise ValueError(f"{name!r} is not a time zone such as Europe/London") from None
        return name


def _key(secret: str) -> bytes:
    """The bytes of a secret in the form of Standard Webhooks; none if it is not one."""
    encoded = secret.removeprefix(_SECRET_PREFIX)
    try:
        key = base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    except ValueError:
        return b""
    return key if secret.startswith(_SECRET_PREFIX) else b""


def load_settings(**overrides: Any) -> Settings:
    """Read the environment. A command's flags override it, unless they are None."""
    try:
        return Settings(**{name: value for name, value in overrides.items() if value is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        variable = f"{_PREFIX}{problem['loc'][0]}".upper()
        cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise DoraError(f"{variable} is not valid: {cause}. Correct it or unset it.") from None
