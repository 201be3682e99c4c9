#!/bin/sh
# Runs ruff on every tracked Python file, and mypy on the source, from a small environment of their own.
set -eu
cd "$(dirname "$0")/.."

TOOLS='ruff==0.17.8 mypy==2.5.0'
folder=.cache/lint-python

if [ "$(cat "$folder/installed" 2>/dev/null)" != "$TOOLS" ]; then
  python3 -m venv --clear "$folder"
  "$folder/bin/python" -m pip install --quiet $TOOLS
  echo "$TOOLS" >"$folder/installed"
fi

on_python_files() { git ls-files -z '*.py' | xargs -0 "$@"; }

on_python_files "$folder/bin/ruff" check
on_python_files "$folder/bin/ruff" format --check
git ls-files -z '*.py' ':!test' | xargs -0 "$folder/bin/mypy" --strict
