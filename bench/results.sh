#!/bin/sh
# Makes every figure of docs/results.md, in .cache/results. It takes hours, and goes on from where it was stopped.
set -eu
cd "$(dirname "$0")/.."

results=.cache/results
on_purpose=DATE,TIME,LOCATION,ORG,NRP,URL,MONEY,CARDINAL,ORDINAL,QUANTITY,PERCENT,MISC,EVENT,LAW,LANGUAGE,PRODUCT,WORK_OF_ART,FAC
pagida() { node dist/cli/main.js "$@"; }
run() {
  name=$1
  shift
  pagida run out --out "$results/$name.jsonl" --resume --timeout 900 --meta "name=$name" "$@"
}

sh adapters/setup.sh --huggingface --greek
sh scripts/setup-systems.sh
npm install --prefix .cache/npm-detectors --no-audit --silent openredaction@1.1.5 compromise@14.21.0
export NODE_PATH="$PWD/.cache/npm-detectors/node_modules" OMP_NUM_THREADS=1
mkdir -p "$results"

for detector in rules shapes everything datafog openredaction compromise euredact presidio; do
  run "$detector" --detector "$detector"
done
run presidio-tuned --detector presidio --option greek-model=el_core_news_md --option recognizers=all \
  --option phone-regions=GR,CY,GB,IE,US,CA,AU,NZ
run spacy --detector spacy --option greek-model=el_core_news_md
run bert-base-ner --detector huggingface --option model=dslim/bert-base-NER

set --
for name in presidio-tuned presidio spacy euredact bert-base-ner openredaction datafog compromise rules shapes everything; do
  pagida score out "$results/$name.jsonl" --json >"$results/$name.json"
  pagida score out "$results/$name.jsonl" --json --ignore "$on_purpose" >"$results/$name.ignoring.json"
  set -- "$@" "$results/$name.jsonl"
done
pagida report out "$@" --out "$results/report.html"
sh bench/systems/measure.sh "$results"
node dist/bench/result-tables.js "$results" >"$results/tables.md"
