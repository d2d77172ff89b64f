"""From a config to the steps that it asks for. Needs only the packages that Snakemake brings."""
