# Kartsaklis et al. on their own corpus. Set the path here, or override it:
#   sensecomp run --configfile config/bnc.yaml --config corpus='{paths: /data/bnc.zip}'
name: bnc
corpus:
  paths: [bnc/] # the XML edition: its folder Texts, or the zip that it came in
  format: bnc
experiments: {reddy-table3: null}
