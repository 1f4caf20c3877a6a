#!/usr/bin/env bash
#SBATCH --job-name=mimax
#SBATCH --requeue
#SBATCH --open-mode=append
#
# One task of an array that `submit` starts. A requeued task resumes from its trials file, and mimax locks that file,
# so a second copy of the same task is refused and harms nothing.
set -euo pipefail

directory=$1
heap=$2
number=$(($3 + SLURM_ARRAY_TASK_ID))
shards=$4
shift 4

# shellcheck disable=SC2086 # JAVA_OPTS is a list of options
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" "-Xmx${heap}m" ${JAVA_OPTS:-} -jar "$directory/mimax.jar" simulate "$@" \
    --shard "$number/$shards" --trials-file "$directory/part$number.csv"
