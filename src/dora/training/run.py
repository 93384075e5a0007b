"""What every trainer needs: a device, a clock, a progress bar, a log and a state to resume from."""

import datetime as dt
import json
import multiprocessing
import shutil
import sys
import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from types import TracebackType
from typing import Any

import safetensors.torch
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import set_seed
from joblib import cpu_count
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer
from torch import nn
from tqdm import tqdm

from dora.errors import DoraError
from dora.model.checkpoint import write_atomically
from dora.model.config import Config
from dora.model.weights import save_checkpoint
from dora.training.gpu import unused_gpu
from dora.training.options import Options

LOG = "log.jsonl"
LAST = "last"
STATE = "resume.safetensors"
STATE_VERSION = 1
_SAVE_SECONDS = 60
_MOST_WORKERS = 6


@dataclass
class Position:
    """How far a run has come."""

    epoch: int = 0
    batch: int = 0  # within the epoch
    step: int = 0
    seconds: float = 0.0
    best: float | None = None  # the best validation score
    stale: int = 0  # validations since then
    notes: dict[str, Any] = field(default_factory=dict)  # a trainer's own


class Run:
    """A context manager. Only the main process writes."""

    def __init__(self, options: Options, *, stage: str) -> None:
        self.options = options
        self.stage = stage
        self.position = Position()
        self.accelerator = Accelerator(
            mixed_precision=_precision(),
            kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
        )
        self._state = options.out / STATE
        self._saved = time.monotonic()
        if options.resume and not self._state.exists():
            raise DoraError(f"{options.out} holds no unfinished run; leave out --resume")
        if not options.resume and self._state.exists():
            raise DoraError(f"{options.out} holds an unfinished run; add --resume, or change --out")
        try:
            options.out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise DoraError(f"cannot make {options.out}: {error.strerror}; change --out") from None
        set_seed(options.seed)
        precision = self.accelerator.mixed_precision.replace("no", "fp32")
        self.say(f"Training on {_describe(self.accelerator.device)}, in {precision}.")
        if warning := unused_gpu():
            self.say(warning)

    def __enter__(self) -> "Run":
        self._bar = tqdm(
            desc=self.stage,
            total=100,
            bar_format="{l_bar}{bar}| {elapsed}{postfix}",
            mininterval=1,
            disable=not self.accelerator.is_main_process,
        )
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._bar.close()
        if kind is None and self.accelerator.is_main_process:
            self._state.unlink(missing_ok=True)
        self.accelerator.end_training()

    @property
    def on_gpu(self) -> bool:
        return self.accelerator.device.type == "cuda"

    @property
    def workers(self) -> int:
        """The processes that prepare this one's batches. On a CPU, training needs the cores."""
        if not self.on_gpu or "fork" not in multiprocessing.get_all_start_methods():
            return 0
        return max(0, min(_MOST_WORKERS, cpu_count() // self.accelerator.num_processes - 1))

    def progress(self, work_done: float) -> float:
        """The share of the run that is over: of its work or of its minutes, whichever is more."""
        minutes = self.options.minutes
        done = min(1.0, max(work_done, self.position.seconds / 60 / minutes if minutes else 0))
        self._bar.update(100 * done - self._bar.n)
        return done

    def count_step(self, began: float) -> None:
        """Add a step that began at that `time.monotonic()`. All processes keep one clock."""
        self.position.step += 1
        self.position.batch += 1
        self.position.seconds += self.agree(time.monotonic() - began)

    def agree(self, number: float) -> float:
        """The main process's number."""
        own = torch.tensor(
            number * self.accelerator.is_main_process, device=self.accelerator.device
        )
        return self.accelerator.reduce(own, "sum").item()

    def say(self, line: str) -> None:
        if self.accelerator.is_main_process:
            print(line, file=sys.stderr)

    def log(self, event: str, figures: Mapping[str, Any]) -> None:
        if not self.accelerator.is_main_process:
            return
        at = self.position
        line = {"event": event, "epoch": at.epoch, "step": at.step, "seconds": round(at.seconds)}
        with (self.options.out / LOG).open("a", encoding="utf-8") as log:
            log.write(json.dumps(line | dict(figures)) + "\n")
        if "loss" in figures:
            self._bar.set_postfix(epoch=at.epoch + 1, loss=figures["loss"], refresh=False)

    def keep_if_best(
        self,
        score: float,
        network: nn.Module,
        config: Config,
        tokenizer: Tokenizer,
        *,
        record: Mapping[str, Any],
        noise: float = 0.0,
    ) -> bool:
        """Write the checkpoint, with `record` as its past.

        It takes an earlier one's place unless it scores below the best by more than the noise.
        Then it goes into `last/`, so that no training is lost.
        """
        at, options = self.position, self.options
        if at.best is None or score > at.best:
            at.best, at.stale = score, 0
        else:
            at.stale += 1
        kept = score >= at.best - noise
        stage = {
            "stage": self.stage,
            "date": dt.date.today().isoformat(),
            "steps": at.step,
            "minutes": round(at.seconds / 60, 1),
            "fraction": options.fraction,
            "seed": options.seed,
            **record,
        }
        provenance = {"stages": [*config.provenance.get("stages", ()), stage]}
        if self.accelerator.is_main_process:
            folder = options.out if kept else options.out / LAST
            save_checkpoint(folder, network, replace(config, provenance=provenance), tokenizer)
            if kept and (options.out / LAST).exists() and not _is_start(options):
                shutil.rmtree(options.out / LAST)
        return kept

    def save(
        self, network: nn.Module, optimizer: torch.optim.Optimizer, *, now: bool = False
    ) -> None:
        """Write the state for --resume, as one file, if it is due."""
        due = now or time.monotonic() - self._saved > _SAVE_SECONDS
        if not due or not self.accelerator.is_main_process:
            return
        tensors = {f"weights/{name}": weight for name, weight in network.state_dict().items()}
        for index, moments in optimizer.state_dict()["state"].items():
            tensors |= {f"{index}/{k}": v for k, v in moments.items() if v is not None}
        header = {"run": self._identity(), "position": json.dumps(asdict(self.position))}
        tensors = {name: tensor.cpu().contiguous() for name, tensor in tensors.items()}
        write_atomically(self._state, safetensors.torch.save(tensors, header))
        self._saved = time.monotonic()

    def restore(self, network: nn.Module, optimizer: torch.optim.Optimizer) -> None:
        """With --resume, go back to the last saved state."""
        if not self.options.resume:
            return
        groups: dict[str, dict[str, torch.Tensor]] = {}
        try:
            with safe_open(self._state, "pt") as file:
                header = file.metadata()
                for key in file.keys():  # noqa: SIM118
                    group, name = key.split("/")
                    groups.setdefault(group, {})[name] = file.get_tensor(key)
            if header["run"] != self._identity():
                raise DoraError(f"the run in {self.options.out} was {header['run']}; use its flags")
            network.load_state_dict(groups.pop("weights"))
        except (SafetensorError, RuntimeError):
            raise DoraError(
                f"{self._state} is damaged or of another model; use the first run's flags"
            ) from None
        moments = {int(index): group for index, group in groups.items()}
        optimizer.load_state_dict(optimizer.state_dict() | {"state": moments})
        self.position = Position(**json.loads(header["position"]))

    def _identity(self) -> str:
        flags = f"--fraction {self.options.fraction} --seed {self.options.seed}"
        return f"{self.stage} {flags} (format {STATE_VERSION})"


def _is_start(options: Options) -> bool:
    """Whether the run went on from its own folder's last checkpoint."""
    return bool(options.start and options.start.resolve() == (options.out / LAST).resolve())


def _describe(device: torch.device) -> str:
    if device.type == "cuda":
        return f"{device} ({torch.cuda.get_device_name(device)})"
    return f"{device} (threads: {torch.get_num_threads()})"


def _precision() -> str:
    if torch.cuda.is_available():
        return "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp16"
    # On a CPU without the instructions, bf16 is four times slower than fp32.
    return "bf16" if torch.cpu._is_avx512_bf16_supported() else "no"
