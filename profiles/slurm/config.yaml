# Needs: pip install snakemake-executor-plugin-slurm. Run the target `prefetch` on a login node first.
# Add your site's account and partition with: --default-resources slurm_account=NAME slurm_partition=NAME
executor: slurm
jobs: 64
cores: 256 # without it, the login node's cores would cap a job's threads
local-cores: 2
retries: 2 # the second attempt asks for twice the memory and time, and the third for three times
latency-wait: 60
max-jobs-per-timespan: 640/10s # with the default of one second, Snakemake keeps the login node busy polling
