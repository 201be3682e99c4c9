#!/bin/sh
# Makes the Python environment in which other tools read our files and check our figures. Safe to run again.
set -eu
cd "$(dirname "$0")/.."

environment=.cache/readers
packages='datasets==5.2.0
Faker==40.83.0
mlcroissant==1.1.1
nervaluate==1.2.1
presidio-evaluator==0.3.2
python-stdnum==2.2
seqeval==1.2.2
spacy==3.8.21
transformers==5.27.1'

if [ "$(cat "$environment/installed" 2>/dev/null)" = "$packages" ] && "$environment/bin/python" -c ''; then
  exit 0
fi
python3 -m venv "$environment"
# shellcheck disable=SC2086 # one argument a package
"$environment/bin/python" -m pip install --quiet --disable-pip-version-check $packages
printf '%s\n' "$packages" >"$environment/installed"
