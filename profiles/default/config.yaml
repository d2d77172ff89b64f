software-deployment-method: conda
# A step's code and environment are part of its key, so an edit is noticed by content.
# Snakemake's own triggers for them go by file times, and would rerun everything after a git checkout.
rerun-triggers: [mtime, params]
rerun-incomplete: true
scheduler: greedy
quiet: [rules, host]
