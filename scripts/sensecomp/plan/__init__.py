"""From a config to the values of the rules' wildcards. The edges between them are in rules/."""
