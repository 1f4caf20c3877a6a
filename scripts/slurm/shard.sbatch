#!/usr/bin/env bash
#SBATCH --job-name=mimax
#SBATCH --cpus-per-task=1
#SBATCH --requeue
#SBATCH --open-mode=append
#
# One task of the array that `submit` starts. A requeued task resumes from its trials file, and mimax locks that file,
# so a second copy of the same task is refused and harms nothing.
set -euo pipefail

directory=$1
shards=$2
shift 2

# shellcheck disable=SC2086 # JAVA_OPTS is a list of options
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:MaxRAMPercentage=75 ${JAVA_OPTS:-} -jar "$directory/mimax.jar" simulate "$@" \
    --threads "${SLURM_CPUS_PER_TASK:-1}" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
    --trials-file "$directory/part$SLURM_ARRAY_TASK_ID.csv"
