#!/usr/bin/env bash
#SBATCH --job-name=antecede
#
# Projects a large corpus on a Slurm cluster: trains the aligner once, projects in a job array, and merges.
# Run it again after a failure, and it redoes only what is unfinished. See docs/clusters.md.
set -euo pipefail

usage="usage: project.sbatch SOURCE TARGET OUTPUT SHARDS [flags for align and project] [-- flags for project]"
fail() { echo "error: $1" >&2; exit "${2:-1}"; }

[[ $# -ge 4 && $4 =~ ^[1-9][0-9]*$ ]] || fail "$usage" 2
arguments=("$@")
source=$1 target=$2 output=$3 shards=$4
shift 4
common=()
while [[ $# -gt 0 && $1 != -- ]]; do common+=("$1"); shift; done
[[ $# -eq 0 ]] || shift
projecting=("$@")

antecede=${ANTECEDE:-antecede}
work=$output.shards
threads=(--threads "${SLURM_CPUS_PER_TASK:-1}")
links=(--aligner-model "$work/aligner")
for flag in "${projecting[@]}"; do
  case $flag in --alignment | --alignment=* | --aligner-model | --aligner-model=*) links=() ;; esac
done

# A shard has the output's name, and so its format.
shard_file() { echo "$work/$1-${output##*/}"; }

# Antecede writes a file whole or not at all, so one that exists is finished.
train() {
  # The aligner learns from all the text; the shard only spares aligning it here.
  "$antecede" align "$source" "$target" "${threads[@]}" "${common[@]}" \
    --save-aligner "$work/aligner" --shard 1/1000 -o /dev/null
}

project() {
  "$antecede" project "$source" "$target" "${threads[@]}" "${common[@]}" "${projecting[@]}" "${links[@]}" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" -o "$(shard_file "$SLURM_ARRAY_TASK_ID")"
}

merge() {
  local files=() shard
  for ((shard = 1; shard <= shards; shard++)); do files+=("$(shard_file "$shard")"); done
  "$antecede" merge "${files[@]}" -o "$output"
}

# The arguments, and the size and time of each file that they name.
describe_run() {
  local argument
  for argument in "$source" "$target" "$shards" "${common[@]}" -- "${projecting[@]}"; do
    printf '%s\n' "$argument"
    if [[ $argument != -* && -e $argument ]]; then find -L "$argument" -type f -printf '%P %s %T@\n' | sort; fi
  done
}

# Submits a stage to run after the one submitted before it.
enqueue() {
  local stage=$1
  shift
  job=$(ANTECEDE_STAGE=$stage sbatch --parsable --export=ALL --job-name="antecede-$stage" \
    --output="${work//%/%%}/$stage-%j.log" ${job:+--dependency="afterok:$job" --kill-on-invalid-dep=yes} "$@" \
    "${BASH_SOURCE[0]}" "${arguments[@]}")
  job=${job%%;*}
  echo "$job" >>"$work/jobs"
  echo "$stage: job $job $*"
}

submit() {
  local job='' unfinished=() shard
  [[ -e $source && -e $target ]] || fail "$source or $target does not exist"
  mkdir -p "$work"
  if [[ -s $work/jobs && -n $(squeue --noheader --jobs="$(paste -sd, "$work/jobs")" 2>/dev/null) ]]; then
    fail "the jobs in $work/jobs are still queued or running; wait for them, or cancel them"
  fi
  if [[ -e $work/run && $(describe_run) != "$(<"$work/run")" ]]; then
    fail "$work holds shards made from other inputs or flags; remove it to start afresh"
  fi
  describe_run >"$work/run"
  : >"$work/jobs"
  for ((shard = 1; shard <= shards; shard++)); do
    [[ -e $(shard_file "$shard") ]] || unfinished+=("$shard")
  done
  if [[ ${#unfinished[@]} -gt 0 ]]; then
    [[ ${#links[@]} -eq 0 || -e $work/aligner ]] || enqueue train
    enqueue project --array="$(IFS=,; echo "${unfinished[*]}")"
  fi
  enqueue merge
}

case ${ANTECEDE_STAGE:-} in
  train | project | merge) "$ANTECEDE_STAGE" ;;
  *) submit ;;
esac
