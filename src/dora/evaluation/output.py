"""The three files of `dora evaluate`."""

import json
import tempfile
from collections import Counter
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from dora.errors import DoraError
from dora.evaluation.job import Evaluation
from dora.evaluation.report.page import render_report
from dora.evaluation.scores.predictions import as_json


def prepare_folder(folder: Path) -> None:
    """Fail before a long run, not after it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _cannot_write(folder, error) from error


def write_evaluation(
    evaluation: Evaluation, folder: Path, *, checkpoint_sha256: str, rules: str
) -> None:
    """Write `predictions.json`, `scores.json` and `report.html`. `rules` names the rule set."""
    traces = (trace for some in evaluation.replay.traces.values() for trace in some)
    summary = {
        **evaluation.scores.as_json(),
        "rules_fired": dict(Counter(r for t in traces for r in t.reply.rules).most_common()),
        "setting": asdict(evaluation.setting),
        "rules": rules,
        "checkpoint_sha256": checkpoint_sha256,
        "corpus_sha256": evaluation.corpus_sha256,
        "dora_version": version("dora-dialogue"),
        "replay_seconds": round(evaluation.replay_seconds, 2),
    }
    files = {
        "predictions.json": json.dumps(as_json(evaluation.replay.predictions), indent=1),
        "scores.json": json.dumps(summary, indent=2),
        "report.html": render_report(evaluation, summary),
    }
    prepare_folder(folder)
    try:
        # All are written before any is renamed, so that a full disk leaves the last run whole.
        with tempfile.TemporaryDirectory(dir=folder) as staging:
            for name, text in files.items():
                Path(staging, name).write_text(text + "\n", encoding="utf-8")
            for name in files:
                Path(staging, name).replace(folder / name)
    except OSError as error:
        raise _cannot_write(folder, error) from error


def _cannot_write(folder: Path, error: OSError) -> DoraError:
    return DoraError(f"cannot write into {folder}: {error.strerror}; give --out a writable folder")
