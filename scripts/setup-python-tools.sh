#!/bin/sh
# Installs Python's linters, and pytest for the docs' recipe, in a small environment of their own. Safe to run again.
set -eu
cd "$(dirname "$0")/.."

TOOLS='ruff==0.17.8 mypy==2.5.0 pytest==9.2.0'
folder=.cache/lint-python

[ "$(cat "$folder/installed" 2>/dev/null)" != "$TOOLS" ] || exit 0
python3 -m venv --clear "$folder"
"$folder/bin/python" -m pip install --quiet $TOOLS
echo "$TOOLS" >"$folder/installed"
