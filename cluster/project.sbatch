#!/usr/bin/env bash
#SBATCH --job-name=antecede
#
# Projects a large corpus on a Slurm cluster: trains the aligner if it needs that, projects in job arrays, and merges.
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
# A longer list of tasks would not fit on a command line.
most_tasks=10000

# A shard has the output's name, and so its format.
shard_file() { echo "$work/$1-${output##*/}"; }

# Whether the flags give the links or the aligner, so that there is surely nothing to train.
has_aligner() {
  local flag before=''
  for flag in "${common[@]}" "${projecting[@]}"; do
    case $flag in --alignment | --alignment=* | --aligner-model | --aligner-model=* | --aligner=neural) return 0 ;; esac
    [[ $before != --aligner || $flag != neural ]] || return 0
    before=$flag
  done
  return 1
}

project_with() {
  "$antecede" project "$source" "$target" "${threads[@]}" "${common[@]}" "${projecting[@]}" "$@"
}

# Antecede writes a file whole or not at all, so one that exists is finished.
train() {
  local messages aligning=()
  # Raw text gets the neural aligner, which needs no training. Trying a shard that is all but empty shows which it is.
  if messages=$(project_with --shard 100000/100000 -o /dev/null 2>&1); then
    : >"$work/nothing-to-train"
    return
  fi
  [[ $messages == *--save-aligner* ]] || { echo "$messages" >&2; exit 1; }
  set -- "${common[@]}"
  while [[ $# -gt 0 ]]; do
    case $1 in
      --resolver | --resolver-model | --parser-model | --encoder | --device) shift ;;
      --resolver=* | --resolver-model=* | --parser-model=* | --encoder=* | --device=*) ;;
      *) aligning+=("$1") ;;
    esac
    shift
  done
  # The aligner learns from all the text; the shard only spares aligning it here.
  "$antecede" align "$source" "$target" "${threads[@]}" "${aligning[@]}" \
    --save-aligner "$work/aligner" --shard 1/1000 -o /dev/null
}

project() {
  local shard=$((${ANTECEDE_SHARDS_BEFORE:-0} + SLURM_ARRAY_TASK_ID)) links=()
  [[ ! -e $work/aligner ]] || links=(--aligner-model "$work/aligner")
  project_with "${links[@]}" --shard "$shard/$shards" -o "$(shard_file "$shard")"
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

# How many tasks an array may have, if they count from 1. Slurm's MaxArraySize is one more than the highest index.
array_size() {
  local config size=1000
  config=$(scontrol show config 2>/dev/null) || true
  if [[ $config =~ MaxArraySize\ *=\ *([0-9]+) ]]; then size=$((BASH_REMATCH[1] - 1)); fi
  if [[ $config =~ max_array_tasks=([0-9]+) ]] && ((BASH_REMATCH[1] < size)); then size=${BASH_REMATCH[1]}; fi
  ((size > 0)) || fail "this cluster allows no job arrays"
  echo $((size < most_tasks ? size : most_tasks))
}

# Submits a stage to run after the jobs in $2, which are written as :1:2. Sets $job.
enqueue() {
  local stage=$1 after=$2
  shift 2
  job=$(ANTECEDE_STAGE=$stage sbatch --parsable --export=ALL --job-name="antecede-$stage" \
    --output="${work//%/%%}/$stage-%j.log" ${after:+--dependency="afterok$after" --kill-on-invalid-dep=yes} "$@" \
    "${BASH_SOURCE[0]}" "${arguments[@]}")
  job=${job%%;*}
  echo "$job" >>"$work/jobs"
  echo "$stage: job $job $*"
}

submit() {
  local job training='' arrays='' size before task tasks
  [[ -e $source && -e $target ]] || fail "$source or $target does not exist"
  [[ ! $output -ef $source && ! $output -ef $target ]] || fail "the output would replace the source or the target" 2
  size=$(array_size)
  mkdir -p "$work"
  if [[ -s $work/jobs && -n $(squeue --noheader --jobs="$(paste -sd, "$work/jobs")" 2>/dev/null) ]]; then
    fail "the jobs in $work/jobs are still queued or running; wait for them, or cancel them"
  fi
  if [[ -e $work/run && $(describe_run) != "$(<"$work/run")" ]]; then
    fail "$work holds shards made from other inputs or flags; remove it to start afresh"
  fi
  describe_run >"$work/run"
  : >"$work/jobs"
  for ((before = 0; before < shards; before += size)); do
    tasks=''
    for ((task = 1; task <= size && before + task <= shards; task++)); do
      [[ -e $(shard_file $((before + task))) ]] || tasks+=,$task
    done
    [[ -n $tasks ]] || continue
    if [[ -z $training && ! -e $work/aligner && ! -e $work/nothing-to-train ]] && ! has_aligner; then
      enqueue train ''
      training=:$job
    fi
    ANTECEDE_SHARDS_BEFORE=$before enqueue project "$training" --array="${tasks#,}"
    arrays+=:$job
  done
  enqueue merge "$arrays"
}

case ${ANTECEDE_STAGE:-} in
  train | project | merge) "$ANTECEDE_STAGE" ;;
  *) submit ;;
esac
