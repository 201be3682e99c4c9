#!/bin/sh
# usage: gateway.sh cloakwall|llm-redact PORT UPSTREAM_PORT FOLDER
# Starts a real gateway in FOLDER, with every upstream set to pagida's provider: their defaults are the real ones.
set -eu
bin=$(cd "$(dirname "$0")/../../.cache/systems/bin" && pwd)
upstream=http://127.0.0.1:$3
cd "$4"
export HOME="$PWD" XDG_CONFIG_HOME="$PWD" XDG_DATA_HOME="$PWD"

[ "$1" != cloakwall ] || exec "$bin/cloakwall" serve --host 127.0.0.1 --port "$2" --upstream "$upstream/v1" --restore

for provider in openai anthropic gemini cohere ollama azure vertex bedrock; do
  printf '[providers.%s]\nupstream_base_url = "%s"\n' "$provider" "$upstream"
done >llm-redact.toml
exec "$bin/llm-redact" serve --config llm-redact.toml --port "$2"
