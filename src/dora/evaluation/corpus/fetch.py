"""The user's own copy of the official MultiWOZ 2.1 zip."""

import hashlib
import tempfile
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

import platformdirs

from dora.errors import DoraError

URL = (
    "https://raw.githubusercontent.com/budzianowski/multiwoz/"
    "fe0c8e65cfcd8462bd33c86e35f21addc84ca82b/data/MultiWOZ_2.1.zip"
)
BLOB_ID = "c30d869f77e86fe2bf19245120e771f28cb32bfa"
MAX_BYTES = 100_000_000  # GitHub's own limit on a file


def fetched_path() -> Path:
    return platformdirs.user_cache_path("dora", appauthor=False) / "MultiWOZ_2.1.zip"


def corpus_path(given: Path | None) -> Path:
    """What `--data` means: the path given, or else the fetched copy."""
    if given is None and not fetched_path().is_file():
        raise DoraError("MultiWOZ has not been fetched; run `dora data fetch`, or give --data")
    return given or fetched_path()


def fetch(*, url: str = URL, blob_id: str = BLOB_ID, progress: bool = True) -> Path:
    """Download the zip unless it is there. A failure leaves an earlier copy as it was."""
    target = fetched_path()
    try:
        if target.is_file() and git_blob_id(target) == blob_id:
            return target
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as staging:
            partial = Path(staging, target.name)
            with partial.open("wb") as file:
                download(url, file, what="MultiWOZ", flag="--data", progress=progress)
            if (found := git_blob_id(partial)) != blob_id:
                raise DoraError(
                    f"the download is truncated or another file (its git blob id is {found}, "
                    f"not {blob_id}); try again, or check --url"
                )
            partial.replace(target)
    except OSError as error:
        raise DoraError(
            f"cannot write into {target.parent}: {error.strerror}; check its space and permissions"
        ) from error
    return target


def git_blob_id(path: Path) -> str:
    """The checksum that the publisher's repository gives for the file."""
    header = f"blob {path.stat().st_size}\0".encode()
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: hashlib.sha1(header)).hexdigest()


class _Capped:
    """A file that refuses a download without end."""

    def __init__(self, file: BinaryIO, what: str) -> None:
        self._file = file
        self._what = what
        self.flush = file.flush

    def write(self, chunk: bytes) -> None:
        if self._file.tell() + len(chunk) > MAX_BYTES:
            raise DoraError(
                f"the download is over 100 MB, so it is not {self._what}; check its URL"
            )
        self._file.write(chunk)


def download(url: str, file: BinaryIO, *, what: str, flag: str, progress: bool) -> None:
    """`flag` is the one that takes a copy of it that the user got some other way."""
    import pooch
    import requests

    downloader = pooch.HTTPDownloader(progressbar=progress, chunk_size=65536, timeout=30)
    try:
        downloader(url, _Capped(file, what), None)
    except ValueError as error:
        raise DoraError("the mirror is not a URL; give one that starts with https://") from error
    except requests.RequestException as error:
        # The host alone is named, since a mirror's URL may hold a password or a token.
        if isinstance(error, requests.HTTPError) and error.response is not None:
            cause = f"it answered {error.response.status_code}"
        elif isinstance(error, requests.exceptions.ChunkedEncodingError):
            cause = "the download was cut short"
        else:
            cause = f"the connection failed ({type(error).__name__})"
        raise DoraError(
            f"cannot fetch {what} from {urlsplit(url).hostname}: {cause}; try again, "
            f"or download it yourself and give it as {flag}"
        ) from error
