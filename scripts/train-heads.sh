#!/usr/bin/env bash
# Makes the built-in heads: scripts/train-heads.sh parser|resolver [FOLDER]
# The parser comes first, and needs the folder with the further treebanks that resources/heads/README.md lists.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
data=$root/../shared/data
output=${OUTPUT:-$root/resources/heads/$1.model}

if [ "$1" = parser ]; then
  # A quarter of GUM, so that the resolver learns mostly from trees that are as faulty as those of new text.
  work=$(mktemp -d)
  trap 'rm -r "$work"' EXIT
  gzip -dc "$data/training/en_gum.conllu.gz" | awk '/^# newdoc/ { n++ } n % 4 == 1' >"$work/en_gum-quarter.conllu"
  node "$root/dist/antecede.js" train parser --epochs 10 --threads 1 -o "$output" \
    "$data"/morphology/{cs_cac,cs_cltt,de_gsd,fr_gsd}-ud-dev.conllu \
    "$data"/treebanks/{es_gsd,fa_seraji,ja_gsd,ru_gsd,tr_boun,zh_gsdsimp}-ud-dev.conllu.gz \
    "$2"/{it_markit,ko_gsd,nl_alpino,pt_bosque,ru_taiga}-ud-dev.conllu \
    "$work/en_gum-quarter.conllu"
else
  node "$root/dist/antecede.js" train resolver --epochs 8 --threads 1 -o "$output" \
    "$data/training/en_gum.conllu.gz" \
    --also "$data/training/en_litbank.conll.gz" \
    --also "$data/training/fr_democrat.conll.gz" \
    --also "$data/training/nl_openboek.conll.gz"
fi
