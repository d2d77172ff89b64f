software-deployment-method: conda
# A step's code and environment are part of its key, so an edit is noticed by content.
# Snakemake's own triggers for them go by file times, and would rerun everything after a git checkout.
rerun-triggers: [mtime, params]
# With these two, running the same command again resumes a killed run. The workflow has its own lock on the store.
rerun-incomplete: true
nolock: true
show-failed-logs: true
scheduler: greedy
