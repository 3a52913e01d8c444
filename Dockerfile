FROM python:3.12-slim

ENV PYTHONUNBUFFERED=1 DENDRITA_DATA_DIR=/data NUMBA_CACHE_DIR=/data/compiled

COPY . /source
RUN pip install --no-cache-dir -c /source/constraints.txt /source \
    && rm -r /source \
    && useradd --create-home dendrita \
    && install -d -o dendrita /data

USER dendrita
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --start-period=120s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["dendrita", "serve", "--host", "0.0.0.0"]
