"""What a worker takes of the machine: cores and open files."""

from contextlib import suppress

_MOST_THREADS = 4  # a turn's matrices are small, so further cores do more as workers


def model_threads(workers: int) -> int:
    """Each worker's share of the cores, less one for its event loop.

    Left alone, the model would count the host's cores, and a container with a CPU limit would
    spend its quota in bursts and then stall. joblib reads that limit, and the process's affinity.
    """
    from joblib import cpu_count  # slow to import, and not needed when DORA_THREADS is set

    return max(1, min(cpu_count() // workers - 1, _MOST_THREADS))


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would cap the websockets at about as many."""
    with suppress(ImportError, ValueError, OSError):  # Windows has no limit; macOS may refuse
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
