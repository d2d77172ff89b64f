# What the target `ablation` adds to the config: our frozen models, each with one part taken out or replaced.
spaces:
  unreduced-topics: {dimensions: 10000, window: 10, weighting: ppmi, words: 10000, smoothing: 0.75}
inducers:
  spherical: {method: spherical, senses: 6, min_contexts: 12, max_contexts: 5000}
models:
  no-selection: {<<: &best {space: dense, selector: soft, composition: weighted}, settings: {share: 0, nearby: 0, verb_weight: 1.5}}
  no-nearby-words: {<<: *best, settings: {share: 0.6, nearby: 0, verb_weight: 1.5}}
  no-own-vector: {<<: *best, settings: {share: 1, nearby: 0.1, verb_weight: 1.5}}
  no-weights: {<<: *best, composition: add, settings: {share: 0.6, nearby: 0.1}}
  no-positions: {<<: *best, space: topics, settings: &settings {share: 0.6, nearby: 0.1, verb_weight: 1.5}}
  no-topics: {<<: *best, space: positions, settings: *settings}
  no-positions-or-svd: {<<: *best, space: unreduced-topics, settings: *settings}
  hard-activation: {<<: *best, selector: dynamic, settings: {activation: 20, verb_weight: 1.5}}
  induced-senses: {<<: *best, inducer: best-senses, selector: several, settings: {top: 6, keep: 3, verb_weight: 1.5}}
  verb-no-selection: {space: dense, selector: single, words: verbs, composition: none}
  verb-no-nearby-words: {<<: &verb {space: dense, selector: soft, words: verbs, composition: none}, settings: {share: 1, nearby: 0}}
  verb-no-positions: {<<: *verb, space: topics, settings: &verb_settings {share: 1, nearby: 0.1}}
  verb-no-topics: {<<: *verb, space: positions, settings: *verb_settings}
  verb-no-positions-or-svd: {<<: *verb, space: unreduced-topics, settings: *verb_settings}
  verb-hard-activation: {<<: *verb, selector: dynamic, settings: {activation: 20}}
  verb-induced-senses: {<<: *verb, inducer: best-senses, selector: several, settings: {top: 6, keep: 3}}
experiments:
  ablation:
    role: ablation
    dataset: [ml2010-nn, ml2010-an, ml2010-vo]
    models:
      [no-selection, no-nearby-words, no-own-vector, no-weights, no-positions, no-topics, no-positions-or-svd,
       hard-activation, induced-senses]
  ablation-verbs:
    role: ablation-verbs
    dataset: ksp2013
    models:
      [verb-no-selection, verb-no-nearby-words, verb-no-positions, verb-no-topics, verb-no-positions-or-svd,
       verb-hard-activation, verb-induced-senses]
sense_experiments:
  ablation-senses:
    role: ablation-senses
    dataset: semeval2010-nouns
    models:
      no-positions: {space: topics, inducer: best-senses}
      no-merging: {space: dense, inducer: best-senses, grid: {merge_above: [1]}}
      spherical: {space: reddy, inducer: spherical}
