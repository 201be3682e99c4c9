#!/bin/sh
# Installs the Python detectors, at pinned versions, in an environment of their own.
# Running it again changes nothing, unless a version below has changed.
set -eu

USAGE='usage: sh setup.sh [--huggingface] [--greek] [FOLDER]    (default folder: .cache/detectors)'
PYTHON=3.12
SPACY=3.8.16
MODELS='en_core_web_lg xx_ent_wiki_sm'
MODELS_VERSION=3.8.0
TOOLS='presidio-analyzer==2.2.366 datafog==4.9.0 euredact==0.7.0'
# Its licence is CC BY-NC-SA 3.0, so it is installed only on request.
GREEK_MODEL=el_core_news_md
TORCH=2.13.0
TRANSFORMERS=5.27.1

folder=.cache/detectors
huggingface=false
greek=false
for argument in "$@"; do
  case $argument in
    --huggingface) huggingface=true ;;
    --greek) greek=true ;;
    -h | --help) echo "$USAGE"; exit 0 ;;
    -* | '') echo "$USAGE" >&2; exit 2 ;;
    *) folder=$argument ;;
  esac
done

# micromamba takes a path without a slash for a name.
case $folder in /* | ?:*) ;; *) folder=$PWD/$folder ;; esac

# On Windows, venv and conda each put it in a place of their own.
find_python() {
  for python in "$folder/Scripts/python.exe" "$folder/python.exe" "$folder/bin/python"; do
    if [ -x "$python" ]; then return; fi
  done
  return 1
}

if [ ! -d "$folder/conda-meta" ] && [ ! -f "$folder/pyvenv.cfg" ] && [ -n "$(ls -A "$folder" 2>/dev/null)" ]; then
  echo "$folder holds other files; name a new or empty folder" >&2
  exit 2
fi

conda() {
  verb=$1
  shift
  micromamba "$verb" --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
}

pip() { "$python" -m pip install --quiet "$@"; }

create() {
  if command -v micromamba >/dev/null; then
    rmdir "$folder" 2>/dev/null || true
    conda create "python=$PYTHON" pip
  else
    if python3 -c "" 2>/dev/null; then python3 -m venv "$folder"; else python -m venv "$folder"; fi
  fi
}

install_tools() {
  if [ -d "$folder/conda-meta" ]; then
    conda install "spacy=$SPACY" $(for model in $MODELS; do echo "spacy-model-$model=$MODELS_VERSION"; done)
    pip "spacy==$SPACY" $TOOLS
  else
    pip "spacy==$SPACY" $TOOLS
    for model in $MODELS; do "$python" -m spacy download --direct "$model-$MODELS_VERSION"; done
  fi
}

install_greek() {
  if [ -d "$folder/conda-meta" ]; then
    conda install "spacy=$SPACY" "spacy-model-$GREEK_MODEL=$MODELS_VERSION"
  else
    "$python" -m spacy download --direct "$GREEK_MODEL-$MODELS_VERSION"
  fi
}

install_huggingface() {
  if [ -d "$folder/conda-meta" ]; then conda install "pytorch-cpu=$TORCH"; else pip "torch==$TORCH"; fi
  pip "transformers==$TRANSFORMERS"
}

# Runs a step unless it has already finished with these versions.
once() {
  stamp=$folder/pagida-$1
  [ "$(cat "$stamp" 2>/dev/null)" = "$2" ] && return
  echo "Installing $2" >&2
  "install_$1"
  echo "$2" >"$stamp"
}

find_python || { create && find_python; }
once tools "$TOOLS spacy==$SPACY $MODELS $MODELS_VERSION"
if $huggingface; then once huggingface "torch==$TORCH transformers==$TRANSFORMERS"; fi
if $greek; then once greek "$GREEK_MODEL $MODELS_VERSION"; fi
echo "Ready: $python" >&2
