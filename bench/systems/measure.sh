#!/bin/sh
# usage: measure.sh FOLDER
# Runs the systems that give no offsets on the gold sets, and their round trips.
set -eu
cd "$(dirname "$0")/../.."

results=$1
gold='--set gold-el --set gold-en --split main'
python='.cache/systems/bin/python bench/systems/redactors.py'
node='node bench/systems/redactors.mjs'
pagida() { node dist/cli/main.js "$@"; }

# shellcheck disable=SC2086 # $gold is several arguments
measure() {
  name=$1
  shift
  pagida run out $gold --out "$results/$name.jsonl" --overwrite --meta "name=$name" "$@"
  pagida score out $gold "$results/$name.jsonl" --json >"$results/$name.json"
}

# A round trip that fails is a result too.
round_trip() {
  name=$1
  shift
  pagida roundtrip out --json "$@" >"$results/$name.roundtrip.json" || [ $? = 1 ]
}

# shellcheck disable=SC2086 # a program and its script
{
  for tool in scrubadub datafog; do measure "$tool-text" -- $python "$tool"; done
  for tool in redactpii arcjet openredaction; do measure "$tool-text" -- $node "$tool"; done
  round_trip euredact -- $python euredact
  for tool in arcjet openredaction; do round_trip "$tool" -- $node "$tool"; done
  for tool in datafog openredaction; do
    pagida diff out $gold "$results/$tool.jsonl" "$results/$tool-text.jsonl" --json >"$results/$tool.routes.json"
  done
}

way='--gateway http://127.0.0.1:18787/v1 --upstream-port 18788'
for gateway in cloakwall llm-redact; do
  folder=$(mktemp -d)
  sh bench/systems/gateway.sh "$gateway" 18787 18788 "$folder" >"$folder/log" 2>&1 &
  trap 'kill $! 2>/dev/null' EXIT
  sleep 10
  # shellcheck disable=SC2086 # $way is several arguments
  {
    for place in user system history tool-result tool-arguments; do measure "$gateway-$place" $way --place "$place"; done
    round_trip "$gateway" $way
  }
  kill $!
  wait $! || true
  trap - EXIT
  rm -r "$folder"
done
