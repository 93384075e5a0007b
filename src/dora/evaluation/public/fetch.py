"""The user's own copies of the public corpora, each from its authors' repository."""

import json
import tempfile
import zipfile
from pathlib import Path

from dora.errors import DoraError
from dora.evaluation.corpus import fetch as multiwoz
from dora.evaluation.public.readers import FOLDS

HOST = "https://github.com"
_POLYAI = "PolyAI-LDN/task-specific-datasets/raw/HEAD"

SOURCES = {
    "restaurant8k": {
        f"restaurant8k/{name}": f"{_POLYAI}/span_extraction/restaurant8k/{name}"
        for name in ("test.json", "train_0.json")
    },
    "nlupp": {
        f"nlupp/hotels/fold{fold}.json": f"{_POLYAI}/nlupp/data/hotels/fold{fold}.json"
        for fold in reversed(range(FOLDS["test"].stop))
    },
    "clinc150": {"clinc150/data_oos_plus.json": "clinc/oos-eval/raw/HEAD/data/data_oos_plus.json"},
    "sgd": {"sgd.zip": "google-research-datasets/dstc8-schema-guided-dialogue/archive/HEAD.zip"},
}
"""Each corpus's files and their paths on the host. The one that shows it present comes last."""


def corpora_folder(given: Path | None = None) -> Path:
    """What `--corpora` means: the folder given, or else the fetched copies."""
    if given and not given.is_dir():
        raise DoraError(f"{given} is not a folder; check --corpora")
    return given or multiwoz.fetched_path().parent / "corpora"


def fetch_corpus(name: str, *, host: str = HOST, progress: bool = True) -> None:
    """Download the files that are not there. Each arrives whole, or not at all."""
    for file, path in SOURCES[name].items():
        target = corpora_folder() / file
        if target.is_file():
            continue
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target.parent) as staging:
                partial = Path(staging, target.name)
                with partial.open("wb") as out:
                    url = f"{host.rstrip('/')}/{path}"
                    multiwoz.download(url, out, what=name, flag="--corpora", progress=progress)
                _check(partial, name)
                partial.replace(target)
        except OSError as error:
            raise DoraError(
                f"cannot write into {target.parent}: {error.strerror}; "
                "check its space and permissions"
            ) from error


def _check(path: Path, name: str) -> None:
    try:
        if path.suffix == ".zip":
            zipfile.ZipFile(path).close()
        else:
            json.loads(path.read_bytes())
    except (ValueError, zipfile.BadZipFile):
        raise DoraError(f"the download of {name} is truncated or another file; try again") from None
