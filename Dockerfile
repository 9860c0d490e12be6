FROM python:3.13-slim

ENV PIP_NO_CACHE_DIR=1 \
    PIP_DISABLE_PIP_VERSION_CHECK=1 \
    PARLOUR_DATABASE_URL=sqlite:////data/parlour.db

WORKDIR /src
COPY requirements.txt ./
RUN pip install --requirement requirements.txt
COPY pyproject.toml README.md ./
COPY api api
COPY domain domain
RUN pip install --no-deps . \
    && useradd --uid 10001 --no-create-home parlour \
    && install --directory --owner parlour /data

USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=8s --start-period=15s \
    CMD ["python", "-m", "api.process.health_check"]
CMD ["parlour", "serve", "--host", "0.0.0.0"]
