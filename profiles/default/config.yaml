__use_yte__: true
__definitions__:
  - import os, sys, psutil
  - from pathlib import Path
  # Local jobs share 80% of the machine's or the container's memory, and at most 3.5 GB for each real core.
  - |
    def local_memory_mb():
        limits, groups = [psutil.virtual_memory().total], Path("/proc/self/cgroup")
        for line in groups.read_text().splitlines() if groups.exists() else []:
            group = Path("/sys/fs/cgroup", line.split(":", 2)[2].lstrip("/"))
            for file in (folder / "memory.max" for folder in (group, *group.parents)):
                if file.is_file() and file.read_text().strip().isdigit():
                    limits.append(int(file.read_text()))
        return int(min(0.8 * min(limits) / 1e6, 3500 * max(psutil.cpu_count() or 1, 2)))
  # This file overrides a site's profile, whose jobs must not be held to the login node's memory.
  - |
    def is_local():
        options = {argument.split("=")[0] for argument in sys.argv}
        return not options & {"--profile", "--executor", "-e"} and "SNAKEMAKE_PROFILE" not in os.environ

software-deployment-method: conda
# A step's settings, code and environment are in its path, so an edit is noticed by content.
# Snakemake's own triggers for them go by file times, and would rerun everything after a git checkout.
rerun-triggers: [mtime]
# With these two, running the same command again resumes a killed run. The workflow has its own lock on the store.
rerun-incomplete: true
nolock: true
show-failed-logs: true
scheduler: greedy
?if is_local():
  resources:
    mem_mb: ?local_memory_mb()
  # Snakemake polls once in this span for each job so far, and waits as long before it exits.
  max-jobs-per-timespan: 300/3s
