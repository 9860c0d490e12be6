#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image. See docs/grading.md.
set -euo pipefail
source="$(cd "$(dirname "$0")" && pwd)"

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    default-jdk-headless g++ nodejs python3-pip

# The default image has Python 3.10, and Parlour needs 3.11 or later. uv finds or fetches one.
python3 -m pip install --target "$source/uv" uv
"$source/uv/bin/uv" venv --python '>=3.12' "$source/venv"
"$source/uv/bin/uv" pip install --python "$source/venv" "$source"/parlour-*.whl
