# Training on NVIDIA GPUs. Build it from the repository's root:
#   docker build -f docker/train.Dockerfile -t dora-train .
#
# torch's Linux wheel brings CUDA's libraries with it, and the NVIDIA Container Toolkit mounts the
# host's driver, so a CUDA base image would only hold them twice. The pinned torch has CUDA 13,
# which needs driver 580 or later. With an older one, training warns and runs on the CPU.

FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/dora \
    && /opt/dora/bin/pip install --no-cache-dir --constraint constraints.txt ".[train]"

FROM python:3.11-slim
# The same user as in the serving image, since the two share volumes.
RUN useradd --uid 10001 --create-home dora \
    && install -d -o dora -g dora /cache /runs
COPY --from=build /opt/dora /opt/dora
# torch would compile a Triton kernel for REINFORCE's attention, and this image has no C compiler.
ENV PATH=/opt/dora/bin:$PATH \
    XDG_CACHE_HOME=/cache \
    TORCH_DISABLE_NATIVE_JIT=1 \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER 10001
WORKDIR /home/dora
ENTRYPOINT ["dora"]
CMD ["train", "supervised", "--out", "/runs/model"]
