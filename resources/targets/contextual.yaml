# What the target `contextual` adds to the config: as good_senses.yaml, with the senses that an encoder finds.
models:
  M1-contextual:
    {<<: &recast {space: kartsaklis, inducer: contextual, inducer_space: dense, selector: recast}, words: verbs, composition: none}
  M2-contextual: {<<: *recast, composition: mult}
  M3-contextual: {<<: *recast, composition: add}
  M4-contextual: {<<: *recast, words: verbs, composition: mult}
  M5-contextual: {<<: *recast, words: verbs, composition: add}
experiments:
  contextual:
    role: contextual
    dataset: [ksp2013, ml2010-vo]
    models: &models [M1-contextual, M2-contextual, M3-contextual, M4-contextual, M5-contextual]
    contrast: *models
sense_experiments:
  contextual-nouns:
    {role: contextual-nouns, dataset: semeval2010-nouns, models: &encoded {contextual: {space: dense, inducer: contextual}}}
  contextual-verbs: {role: contextual-verbs, dataset: semeval2010-verbs, models: *encoded}
  contextual-change: {role: contextual-change, dataset: dwug-en, models: *encoded}
