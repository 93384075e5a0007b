"""`dora chat`."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def chat(
    model: Annotated[Path | None, typer.Option(help="A checkpoint's folder.")] = None,
    database_url: Annotated[str | None, typer.Option(help="SQLite or PostgreSQL.")] = None,
    rules: Annotated[str | None, typer.Option(help="default, paper, none or a file.")] = None,
    greeting: Annotated[str | None, typer.Option(help="The answer to a hello.")] = None,
    handoff_text: Annotated[str | None, typer.Option(help="How to reach a person.")] = None,
    timezone: Annotated[str | None, typer.Option(help="Such as Europe/London.")] = None,
    inspect: Annotated[bool, typer.Option("--inspect", help="Show each turn's workings.")] = False,
) -> None:
    """Talk in the terminal. Piped input is one turn a line. Bookings are real."""
    from dora.assembly import load_engine
    from dora.dialogue.state import State
    from dora.dialogue.turns import MAX_TEXT_LENGTH, Turn
    from dora.settings import load_settings

    settings = load_settings(
        model=model,
        database_url=database_url,
        rules=rules,
        greeting=greeting,
        handoff_text=handoff_text,
        timezone=timezone,
    )
    engine, state = load_engine(settings), State()
    for text in _lines():
        if len(text) > MAX_TEXT_LENGTH:
            print(f"error: a turn holds at most {MAX_TEXT_LENGTH:,} characters", file=sys.stderr)
            continue
        ((state, reply),) = engine.step([Turn(state, text)])
        print(reply.text, flush=True)
        if inspect:
            print(
                f"  heard:   {'; '.join(map(_described, reply.commands))}",
                f"  belief:  {state.belief}",
                f"  policy:  {' '.join(action.key for action in reply.policy_actions)}",
                f"  rules:   {' '.join(reply.rules)}",
                f"  actions: {' '.join(action.key for action in reply.actions)}",
                sep="\n",
                file=sys.stderr,
            )


def _described(command: object) -> str:
    shown = {name: value for name, value in vars(command).items() if value and name != "span"}
    confidence, source = shown.pop("confidence"), shown.pop("source")
    fields = ", ".join(f"{name}={value}" for name, value in shown.items())
    return f"{type(command).__name__}({fields}) {source} {confidence:.2f}"


def _lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        lines = (line.decode("utf-8-sig", errors="replace").strip() for line in sys.stdin.buffer)
        yield from filter(None, lines)
        return
    with suppress(ImportError):
        import readline  # noqa: F401  (gives input() its editing keys)
    print("Say what you are looking for. Ctrl-D ends the chat.", file=sys.stderr)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            if text := input("> ").strip():
                yield text
    print(file=sys.stderr)
