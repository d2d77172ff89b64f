# The parts that an experiment can play, which its `role` in the config names. claims.yaml, published.tsv and the
# report's template go by these too, so an experiment's own name is free.
#
# For the workflow:
#   target     the experiment runs only once this target has been asked for
#   baselines  the targets word2vec and transformer add their rows to it
#   sampled    `robustness` repeats it on smaller corpora, though no claim rests on it
#
# For the report:
#   title      of its table and its figure; by default, the experiment's name
#   scale      the ratings that its paper correlates with; by default, spearman_mean
#   wide       its table has a column for each composition
#   frozen     its models are our own: they are shown without their settings, and against each other
#   ablation   its models are ours less a part: they are shown against ours, with no figure, and not printed
#   good_senses  it is shown in the section on them, where a model such as M1-x is tested against M1, B1 and B2
#   prefix     left out of its models' names there, so that one part has one row
#   activated  the models that are plotted against activation; one without that setting stands at "all"
#   chosen     the setting of its grid that the paper chose
reddy-table3: {title: "Reddy et al., Table 3", wide: true, activated: [dynamic, single]}
reddy-tuning:
  target: reddy_tuning
  title: Reddy et al., Table 1
  chosen: {word_g2_threshold: 15, collocation_g2_threshold: 10, edge_threshold: 0.05}
kartsaklis-table1: {title: "Kartsaklis et al., Table 1"}
kartsaklis-table3: {title: "Kartsaklis et al., Table 3", scale: spearman_individual}
kartsaklis-table4: {title: "Kartsaklis et al., Table 4", scale: spearman_individual}
beyond: {target: all, baselines: true, sampled: true, title: Our models, scale: spearman_individual, frozen: true}
beyond-senses: {target: all, sampled: true, title: Our models, frozen: true}
tune: {target: tune, title: Candidates for the space of best, scale: spearman_individual}
tune-verbs: {target: tune, title: Candidates for best-verb, scale: spearman_individual}
tune-senses: {target: tune, title: Candidates for best-senses}
ablation: {target: ablation, title: "best, with one part changed", scale: spearman_individual, ablation: true}
ablation-verbs: {target: ablation, title: "best-verb, with one part changed", scale: spearman_individual, ablation: true, prefix: verb-}
ablation-senses: {target: ablation, title: "best-senses, with one part changed", ablation: true}
good-senses: {target: good_senses, title: M1 to M5 over best-senses, scale: spearman_individual, good_senses: true}
good-senses-verbs: {target: good_senses, title: best-senses, good_senses: true}
good-senses-change: {target: good_senses, title: best-senses, good_senses: true}
contextual: {target: contextual, title: M1 to M5 over contextual, scale: spearman_individual, good_senses: true}
contextual-nouns: {target: contextual, title: contextual, good_senses: true}
contextual-verbs: {target: contextual, title: contextual, good_senses: true}
contextual-change: {target: contextual, title: contextual, good_senses: true}
