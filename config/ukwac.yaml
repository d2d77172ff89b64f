# Reddy et al. on their own corpus. Set the path here, or override it:
#   sensecomp run --configfile config/ukwac.yaml --config corpus='{paths: /data/ukwac}'
name: ukwac
corpus:
  paths: [ukwac/] # the tagged or the parsed release, compressed or not
  format: vertical
  encoding: latin-1
batches: 30
experiments: {kartsaklis-table3: null, kartsaklis-table4: null}
sense_experiments: {kartsaklis-table1: null}
