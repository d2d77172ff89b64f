#!/usr/bin/env bash
# Runs the workflow through a real single-node SLURM, and compares the results with a local run's.
# Needs root on a Debian machine that has no SLURM of its own, such as a container or a virtual machine.
#
#   tests/slurm/run.sh                  the corpus with planted senses
#   tests/slurm/run.sh --quickstart     any arguments of `sensecomp run`
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
export PATH="$root/.venv/bin:$PATH"

if [ -e /etc/slurm/slurm.conf ]; then
  echo "This machine has a SLURM config already, and this script would replace it." >&2
  exit 1
fi
make -C "$root" setup
pip install --quiet snakemake-executor-plugin-slurm
command -v slurmctld > /dev/null || { apt-get update -qq && apt-get install -qq -y slurmctld slurmd slurm-client munge; }

work=$(mktemp -d)
chmod 755 "$work"
daemons=()
trap 'kill "${daemons[@]}" 2> /dev/null; rm -f /etc/slurm/slurm.conf' EXIT
mkdir "$work"/{state,spool,munge,local,cluster}
host=$(hostname -s)
# The executor plugin clears SLURM_CONF, so the config has to be in the usual place.
cat > /etc/slurm/slurm.conf <<CONF
ClusterName=test
SlurmctldHost=$host(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$work/munge/socket
SlurmUser=root
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
MinJobAge=3600
NodeName=$host NodeAddr=127.0.0.1 CPUs=$(nproc) RealMemory=7000
PartitionName=main Nodes=ALL Default=YES State=UP
CONF
mungekey --create --keyfile "$work/munge/key"
munged --foreground --force --key-file "$work/munge/key" --socket "$work/munge/socket" \
  --pid-file "$work/munge/pid" --seed-file "$work/munge/seed" > "$work/munged.log" 2>&1 &
daemons+=($!)
sleep 1
for daemon in slurmctld slurmd; do
  "$daemon" -D > "$work/$daemon.log" 2>&1 &
  daemons+=($!)
done
timeout 60 srun true

if [ $# -eq 0 ]; then
  for folder in local cluster; do
    PYTHONPATH="$root/tests" python -c "import pathlib, planted; planted.write_project(pathlib.Path('$work/$folder'))"
  done
  set -- --configfile config.yaml
fi

cd "$work/cluster"
sensecomp run core_prefetch --quiet rules "$@"
# From here on there is no mirror, and every download goes to a closed port of this machine.
closed=http://127.0.0.1:9
env -u SENSECOMP_MIRROR CONDA_OFFLINE=true http_proxy=$closed https_proxy=$closed \
  sensecomp run --profile slurm --slurm-no-account --slurm-status-command squeue \
  --slurm-init-seconds-before-status-checks 5 --seconds-between-status-checks 2 --quiet rules "$@"
echo "SLURM ran $(squeue --noheader --states=COMPLETED | wc -l) jobs."

cd "$work/local"
sensecomp run --quiet rules "$@"
for table in results/*/{scores,predictions}.tsv; do
  cmp "$table" "$work/cluster/$table"
  echo "$table is the same on SLURM and locally."
done
rm -rf "$work"/{local,cluster}
