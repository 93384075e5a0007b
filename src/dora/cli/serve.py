"""`dora serve`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes. Several need Redis.")] = 1,
    model: Annotated[Path | None, typer.Option(help="A checkpoint's folder.")] = None,
    database_url: Annotated[str | None, typer.Option(help="SQLite or PostgreSQL.")] = None,
    redis_url: Annotated[str | None, typer.Option(help="Keep sessions in this Redis.")] = None,
    rules: Annotated[str | None, typer.Option(help="default, paper, none or a file.")] = None,
    greeting: Annotated[str | None, typer.Option(help="The answer to a hello.")] = None,
    handoff_text: Annotated[str | None, typer.Option(help="How to reach a person.")] = None,
    timezone: Annotated[str | None, typer.Option(help="Such as Europe/London.")] = None,
    threads: Annotated[int | None, typer.Option(help="The model's, in each worker.")] = None,
    api_keys: Annotated[str | None, typer.Option(help="Comma-separated bearer keys.")] = None,
    public_chat: Annotated[
        bool | None, typer.Option(show_default=False, help="Let browsers chat without a key.")
    ] = None,
    cors_origins: Annotated[str | None, typer.Option(help="Comma-separated origins.")] = None,
    session_ttl: Annotated[int | None, typer.Option(help="Seconds of silence.")] = None,
    rate_limit: Annotated[int | None, typer.Option(help="A session's turns a minute.")] = None,
) -> None:
    """Run the service and its demo page.

    From --model on, each option overrides its variable: --redis-url overrides DORA_REDIS_URL.
    """
    from dora.assembly import load_engine
    from dora.service import server
    from dora.settings import load_settings

    settings = load_settings(
        model=model,
        database_url=database_url,
        redis_url=redis_url,
        rules=rules,
        greeting=greeting,
        handoff_text=handoff_text,
        timezone=timezone,
        threads=threads,
        api_keys=api_keys,
        public_chat=public_chat,
        cors_origins=cors_origins,
        session_ttl=session_ttl,
        rate_limit=rate_limit,
    )
    server.serve(settings, load_engine, host=host, port=port, workers=workers)
