# The parts that an experiment can play, which its `role` in the config names. claims.yaml and published.tsv go by
# these too, so an experiment's own name is free.
#
#   target     the experiment runs only once this target has been asked for
#   baselines  the targets word2vec and transformer add their rows to it
#   sampled    `robustness` repeats it on smaller corpora, though no claim rests on it
reddy-table3: {}
reddy-tuning: {target: reddy_tuning}
kartsaklis-table1: {}
kartsaklis-table3: {}
kartsaklis-table4: {}
beyond: {target: all, baselines: true, sampled: true}
beyond-senses: {target: all, sampled: true}
tune: {}
tune-verbs: {}
tune-senses: {}
ablation: {}
ablation-verbs: {}
ablation-senses: {}
