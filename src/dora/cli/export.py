"""`dora export`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from dora.cli.score import Limit
from dora.model.extras import require_train

app = typer.Typer(add_completion=False)


@app.command()
def export(
    checkpoint: Annotated[Path, typer.Argument(help="The --out folder of `dora train`.")],
    data: Annotated[
        Path | None, typer.Option(help="MultiWOZ, to record val scores before and after.")
    ] = None,
    limit: Limit = None,
) -> None:
    """Add the int8 ONNX form to a checkpoint, which then serves without torch."""
    require_train("dora export")
    from dora.evaluation.corpus.reader import read_corpus
    from dora.model.checkpoint import read_checkpoint, write_config
    from dora.model.export import export as export_graphs
    from dora.model.loading import load_model
    from dora.training.validation import Validator

    opened = read_checkpoint(checkpoint)
    validator = Validator(read_corpus(data, splits=["val"]), limit=limit) if data else None
    export_graphs(opened)
    if validator:
        val = {
            form: validator.score_model(load_model(opened.path, backend=backend))
            for form, backend in (("fp32", "torch"), ("int8", "onnx"))
        }
        provenance = opened.config.provenance | {"export": {"val": val}}
        write_config(opened.path, replace(opened.config, provenance=provenance))
        print(json.dumps(val, indent=2))
    else:
        print(opened.path)
