#!/bin/sh
# Installs the redactors, pseudonymisers and gateways that bench/systems wraps. They are test tools, never dependencies.
set -eu
cd "$(dirname "$0")/.."

folder=.cache/systems
python='cloakwall==0.3.1 datafog==4.9.0 euredact==0.7.0 llm-redact-proxy==1.12.1 scrubadub==2.0.1'
npm='@arcjet/redact@1.4.0 @redactpii/node@1.0.17 openredaction@1.1.5'

[ "$(cat "$folder/installed" 2>/dev/null)" != "$python $npm" ] || exit 0
python3 -m venv --clear "$folder"
# shellcheck disable=SC2086 # one argument a package
"$folder/bin/python" -m pip install --quiet --disable-pip-version-check $python
# shellcheck disable=SC2086
npm install --prefix "$folder" --save-exact --ignore-scripts --no-audit --silent $npm
echo "$python $npm" >"$folder/installed"
