# What the target `good_senses` adds to the config: Kartsaklis et al.'s M1 to M5 with nothing changed but the clusters,
# and best-senses on two more tests.
models:
  M1-best-senses:
    {<<: &recast {space: kartsaklis, inducer: best-senses, inducer_space: dense, selector: recast}, words: verbs, composition: none}
  M2-best-senses: {<<: *recast, composition: mult}
  M3-best-senses: {<<: *recast, composition: add}
  M4-best-senses: {<<: *recast, words: verbs, composition: mult}
  M5-best-senses: {<<: *recast, words: verbs, composition: add}
experiments:
  good-senses:
    role: good-senses
    dataset: [ksp2013, ml2010-vo]
    models: &models [M1-best-senses, M2-best-senses, M3-best-senses, M4-best-senses, M5-best-senses]
    contrast: *models
sense_experiments:
  good-senses-verbs:
    {role: good-senses-verbs, dataset: semeval2010-verbs, models: &best {best-senses: {space: dense, inducer: best-senses}}}
  good-senses-change: {role: good-senses-change, dataset: dwug-en, models: *best}
