#!/usr/bin/env bash
# Makes the built-in heads: scripts/train-heads.sh parser|resolver FOLDER
# The parser comes first. resources/heads/README.md says what each needs in the folder.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
data=$root/../shared/data
output=${OUTPUT:-$root/resources/heads}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

if [ "$1" = parser ]; then
  # A quarter of GUM, so that the resolver learns mostly from trees that are as faulty as those of new text.
  gzip -dc "$data/training/en_gum.conllu.gz" | awk '/^# newdoc/ { n++ } n % 4 == 1' >"$work/en_gum-quarter.conllu"
  node "$root/dist/antecede.js" train parser --epochs 10 --threads 1 -o "$output/parser.model" \
    "$data"/morphology/{cs_cac,cs_cltt,de_gsd,fr_gsd}-ud-dev.conllu \
    "$data"/treebanks/{es_gsd,fa_seraji,ja_gsd,ru_gsd,tr_boun,zh_gsdsimp}-ud-dev.conllu.gz \
    "$2"/{it_markit,ko_gsd,nl_alpino,pt_bosque,ru_taiga}-ud-dev.conllu \
    "$work/en_gum-quarter.conllu"
else
  # The resolvers go on from the one of format version 1, which this script made at that commit.
  git -C "$root" show 785d815:resources/heads/resolver.model >"$work/first.model"
  NODE_OPTIONS=--max-old-space-size=8000 npx tsx "$root/scripts/resolver/train.ts" "$work/first.model" "$2" "$output"
fi
