#!/usr/bin/env bash
#SBATCH --job-name=mimax-merge
#SBATCH --requeue
#
# Joins the shards that `submit` started. If trials are missing, it names them in merge.log and leaves no result.csv.
set -euo pipefail

directory=$1
heap=$2
draft="$directory/result.csv.$SLURM_JOB_ID"
trap 'rm -f "$draft"' EXIT

# An earlier result would pass for this run's. The trials files can always give it again.
rm -f "$directory/result.csv"
"${JAVA_HOME:+$JAVA_HOME/bin/}java" "-Xmx${heap}m" -jar "$directory/mimax.jar" merge "$directory"/part*.csv >"$draft"
mv "$draft" "$directory/result.csv"
