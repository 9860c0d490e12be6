# `docker build .` makes the service. `docker build --target desk .` makes the marking desk, with
# the sandbox and the compilers: docs/submissions.md says how to run it.
FROM python:3.13-slim AS installed

ENV PIP_NO_CACHE_DIR=1 \
    PIP_DISABLE_PIP_VERSION_CHECK=1

WORKDIR /src
COPY requirements.txt ./
RUN pip install --requirement requirements.txt
COPY pyproject.toml README.md ./
COPY api api
COPY domain domain
RUN pip install --no-deps .


FROM python:3.13-slim AS desk

# Students' IDEs are new, so the JDK is the latest that Debian has.
RUN apt-get update \
    && jdk="$(apt-cache pkgnames openjdk- | grep -Ex 'openjdk-[0-9]+-jdk-headless' | sort -V | tail -n 1)" \
    && apt-get install --yes --no-install-recommends bubblewrap g++ nodejs "$jdk" \
    && rm -r /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home parlour \
    && install --directory --owner parlour /marking
COPY --from=installed /usr/local /usr/local

USER 10001
WORKDIR /marking
EXPOSE 8001
CMD ["parlour", "mark", "/marking/grades", "--host", "0.0.0.0", "--port", "8001"]


FROM installed AS service

ENV PARLOUR_DATABASE_URL=sqlite:////data/parlour.db
RUN useradd --uid 10001 --no-create-home parlour \
    && install --directory --owner parlour /data

USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=8s --start-period=15s \
    CMD ["python", "-m", "api.process.health_check"]
CMD ["parlour", "serve", "--host", "0.0.0.0"]
