"""`dora prefer`: a local page on which a person chooses the better of two roll-outs."""

import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from dora.errors import DoraError

app = typer.Typer(add_completion=False)


@app.command()
def prefer(
    rollouts: Annotated[
        Path, typer.Argument(help="The --out folder of `dora train caspi`, or its rollouts.jsonl.")
    ],
    out: Annotated[Path, typer.Option(help="Each choice is added to this file.")] = Path(
        "preferences.jsonl"
    ),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8001,
    seed: Annotated[int, typer.Option(help="Picks the pairs and their order.")] = 0,
    model_labelled: Annotated[
        bool, typer.Option("--model-labelled", help="Record that a model makes the choices.")
    ] = False,
) -> None:
    """Compare roll-outs in a browser, for `dora train caspi --preferences`."""
    import uvicorn

    from dora.training.caspi.page import create_app
    from dora.training.caspi.rollouts import FILE

    file = rollouts / FILE if rollouts.is_dir() else rollouts
    page = create_app(file, out, labeller="model" if model_labelled else "person", seed=seed)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError:
        raise DoraError(f"cannot listen on port {port}; choose another --port") from None
    with listener, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        print(f"Open {address}, and press Ctrl+C here when you have done.", file=sys.stderr)
        uvicorn.Server(uvicorn.Config(page, log_level="warning")).run([listener])
