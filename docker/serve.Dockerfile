# The service and every command that needs no torch. Build it from the repository's root:
#   docker build -f docker/serve.Dockerfile -t dora .

FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/dora \
    && /opt/dora/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
# A named volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --create-home dora \
    && install -d -o dora -g dora /data /cache /runs
COPY --from=build /opt/dora /opt/dora
ENV PATH=/opt/dora/bin:$PATH \
    XDG_DATA_HOME=/data \
    XDG_CACHE_HOME=/cache \
    OPENBLAS_NUM_THREADS=1
USER 10001
WORKDIR /home/dora
EXPOSE 8000
ENTRYPOINT ["dora"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
