# From the repository's root: docker build --file docker/Dockerfile --tag fingerpost .
ARG BASE=docker.io/library/python:3.11-slim-bookworm

FROM ${BASE} AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY app app
COPY migrations migrations
RUN python3 -m venv /opt/fingerpost \
    && /opt/fingerpost/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM ${BASE}
RUN useradd --uid 10001 --create-home --home-dir /data fingerpost && chmod 700 /data
COPY --from=build /opt/fingerpost /opt/fingerpost
COPY docker/healthcheck.py /opt/healthcheck.py
ENV PATH=/opt/fingerpost/bin:$PATH FINGERPOST_HOME=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s CMD ["python", "/opt/healthcheck.py"]
ENTRYPOINT ["fingerpost"]
CMD ["serve", "--host", "0.0.0.0"]
