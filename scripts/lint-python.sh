#!/bin/sh
# Runs ruff on every tracked Python file, and mypy on the source.
set -eu
cd "$(dirname "$0")/.."

sh scripts/setup-python-tools.sh
folder=.cache/lint-python

on_python_files() { git ls-files -z '*.py' | xargs -0 "$@"; }

on_python_files "$folder/bin/ruff" check
on_python_files "$folder/bin/ruff" format --check
git ls-files -z '*.py' ':!test' | xargs -0 "$folder/bin/mypy" --strict
