# What the target `ablation` adds to the config: our frozen models, each with one part taken out or replaced.
spaces:
  no-topics: {blend: {positions: 0.5, grammar: 1}}
  no-positions: {blend: {topics: 1, grammar: 1}}
  verb-no-topics: {blend: {positions: 1, grammar: 0.5}}
  verb-no-positions: {blend: {topics: 1, grammar: 0.5}}
  verb-no-grammar: {blend: {topics: 1, positions: 1}}
inducers:
  spherical: {method: spherical, senses: 6, min_contexts: 12, max_contexts: 5000}
models:
  no-grammar:
    <<: &best {space: phrasal, selector: substitutes, composition: weighted}
    space: dense
    settings: &settings {share: 0.8, nearby: 0.1, sharpness: 3}
  no-positions: {<<: *best, space: no-positions, settings: *settings}
  no-topics: {<<: *best, space: no-topics, settings: *settings}
  no-selection: {<<: *best, settings: {<<: *settings, share: 0, pull: 0}}
  no-exemplars: {<<: *best, settings: {<<: *settings, share: 0}}
  no-substitutes: {<<: *best, settings: {<<: *settings, pull: 0}}
  no-scaling: {<<: *best, settings: {<<: *settings, scaling: 0}}
  # Other selectors have no scaling either, so read them against no-scaling. induced-senses also lacks grammar.
  hard-activation: {<<: *best, selector: dynamic, settings: {activation: 20}}
  induced-senses: {<<: *best, space: dense, inducer: best-senses, selector: several, settings: {top: 6, keep: 3}}
  verb-no-grammar:
    <<: &verb {space: verbal, selector: substitutes, words: verbs, composition: none}
    space: verb-no-grammar
    settings: &verb_settings {share: 1, nearby: 0.1, sharpness: 3}
  verb-no-positions: {<<: *verb, space: verb-no-positions, settings: *verb_settings}
  verb-no-topics: {<<: *verb, space: verb-no-topics, settings: *verb_settings}
  verb-no-selection: {<<: *verb, settings: {<<: *verb_settings, share: 0, pull: 0}}
  verb-no-exemplars: {<<: *verb, settings: {<<: *verb_settings, share: 0}}
  verb-no-substitutes: {<<: *verb, settings: {<<: *verb_settings, pull: 0}}
  verb-no-scaling: {<<: *verb, settings: {<<: *verb_settings, scaling: 0}}
  verb-hard-activation: {<<: *verb, selector: dynamic, settings: {activation: 20}}
  verb-induced-senses: {<<: *verb, space: dense, inducer: best-senses, selector: several, settings: {top: 6, keep: 3}}
experiments:
  ablation:
    role: ablation
    dataset: [ml2010-nn, ml2010-an, ml2010-vo]
    models:
      [no-selection, no-exemplars, no-substitutes, no-scaling, no-grammar, no-positions, no-topics, hard-activation,
       induced-senses]
  ablation-verbs:
    role: ablation-verbs
    dataset: ksp2013
    models:
      [verb-no-selection, verb-no-exemplars, verb-no-substitutes, verb-no-scaling, verb-no-grammar, verb-no-positions,
       verb-no-topics, verb-hard-activation, verb-induced-senses]
sense_experiments:
  ablation-senses:
    role: ablation-senses
    dataset: semeval2010-nouns
    models:
      no-positions: {space: topics, inducer: best-senses}
      no-merging: {space: dense, inducer: best-senses, grid: {merge_above: [1]}}
      spherical: {space: reddy, inducer: spherical}
