"""The files of one copy of MultiWOZ, whether zipped or unpacked."""

import hashlib
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from dora.errors import DoraError

SPLITS = ("train", "val", "test")
SCORED_TABLES = ("restaurant", "hotel", "attraction", "train")
MAX_FILE_BYTES = 1_000_000_000  # the official data.json has under 400 MB

_DIALOGUES = frozenset({"data.json", *(f"{split}.json" for split in SPLITS)})
_WANTED = (
    _DIALOGUES
    | {"dialogue_acts.json"}
    | {f"{split}ListFile.{suffix}" for split in SPLITS for suffix in ("txt", "json")}
    | {f"{domain}_db.json" for domain in SCORED_TABLES}
)


def read_files(path: Path) -> dict[str, bytes]:
    """The files that the reader knows, by their bare names."""
    try:
        return _read_folder(path) if path.is_dir() else _read_zip(path)
    except OSError as error:
        raise DoraError(
            f"cannot read {path}: {error.strerror or error}; give the MultiWOZ zip or its "
            "folder, or run `dora data fetch`"
        ) from error


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A SHA-256 of the contents, which is the same for a zip and for its unpacked folder."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode())
        digest.update(files[name])
    return digest.hexdigest()


def _read_folder(folder: Path) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    sources: dict[str, Path] = {}
    for file in (*sorted(folder.glob("*/*")), *sorted(folder.glob("*"))):
        if file.name in _WANTED:
            _check_size(file, file.stat().st_size)
            found = {file.name: file.read_bytes()}
        elif file.name.endswith(tuple(f"{split}.json.zip" for split in SPLITS)):
            found = _read_zip(file)  # ConvLab zips each split by itself
        else:
            continue
        for name in _DIALOGUES & found.keys() & files.keys():
            if found[name] != files[name]:
                raise DoraError(
                    f"{folder} holds two copies of MultiWOZ, {sources[name].relative_to(folder)} "
                    f"and {file.relative_to(folder)}; give one zip, or a folder with one copy"
                )
        files |= found
        sources |= dict.fromkeys(found, file)
    return files


def _read_zip(path: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = {PurePosixPath(m.filename).name: m for m in archive.infolist()}
            wanted = {name: member for name, member in members.items() if name in _WANTED}
            _check_size(path, sum(member.file_size for member in wanted.values()))
            return {name: archive.read(member) for name, member in wanted.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise DoraError(
            f"{path} is not a whole zip file; give the MultiWOZ zip or its unpacked folder, "
            "or download it again with `dora data fetch`"
        ) from error


def _check_size(path: Path, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise DoraError(f"{path} holds over 1 GB, far more than MultiWOZ; check the file")
