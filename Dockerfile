FROM python:3.13-slim AS build
COPY . /src
RUN python3 -m venv /opt/gofish \
    && /opt/gofish/bin/pip install --quiet --no-cache-dir --disable-pip-version-check -c /src/constraints.txt /src

FROM python:3.13-slim
COPY --from=build /opt/gofish /opt/gofish
# A new named volume takes this folder's owner.
RUN install -d -m 700 -o 10001 /data
ENV PATH=/opt/gofish/bin:$PATH \
    HOME=/data \
    BACKUP_DIR=/data/backups \
    HEALTH_PORT=8080
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['HEALTH_PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["gofish"]
