# What the target `tune` adds to the config: every candidate for our models, on the development sets alone.
spaces:
  ppmi: {dimensions: 10000, window: 10, weighting: ppmi, words: 3000, smoothing: 0.75}
  smaller: {dimensions: 60000, relations: true, weighting: ppmi, words: 20000, smoothing: 0.75, svd: 500}
  phrasal-smaller: {blend: {topics: 1, positions: 0.5, smaller: 1}}
  even: {blend: {topics: 1, positions: 1, grammar: 1}}
inducers:
  spherical: {method: spherical, senses: 6, min_contexts: 12, max_contexts: 5000}
  embedded: {method: embedded, senses: 6, window: 30, position_weight: 1, merge_above: 0.3, min_contexts: 12, max_contexts: 5000}
models:
  topics: {<<: &words {selector: single, composition: add}, space: topics}
  positions: {<<: *words, space: positions}
  grammar: {<<: *words, space: grammar}
  dense: {<<: *words, space: dense}
  phrasal: {<<: *words, space: phrasal}
  phrasal-smaller: {<<: *words, space: phrasal-smaller}
  even: {<<: *words, space: even}
  verbal: {<<: *words, space: verbal}
  verb: {<<: &verb {space: verbal, words: verbs, composition: none}, selector: single}
  hard-verb: {<<: *verb, selector: dynamic, settings: {activation: 20}}
  sense-verb: {<<: *verb, space: dense, inducer: best-senses, selector: several, settings: {top: 6, keep: [1, 3]}}
  soft-verb: {<<: *verb, selector: soft, settings: {share: 1, nearby: 0.1, sharpness: [2, 3]}}
  substitutes: {<<: *verb, selector: substitutes, settings: {<<: &soft {share: 1, nearby: 0.1, sharpness: 3}, pull: [1, 2], fit_power: [0.5, 1], scaling: [0, 1.5]}}
  substitutes-alone: {<<: *verb, selector: substitutes, settings: {<<: *soft, share: 0, scaling: 0}}
  phrasal-substitutes: {<<: *verb, space: phrasal, selector: substitutes, settings: *soft}
  scaled: {<<: *words, space: phrasal, selector: substitutes, settings: {<<: *soft, scaling: [1, 1.5, 2]}}
experiments:
  tune:
    role: tune
    dataset: [simlex, simverb-dev, spa-verb]
    models: [topics, positions, grammar, dense, phrasal, phrasal-smaller, even, verbal, scaled]
  tune-verbs:
    role: tune-verbs
    dataset: [gs2011, ml2008]
    models: [verb, fit, hard-verb, sense-verb, soft-verb, substitutes, substitutes-alone, phrasal-substitutes]
sense_experiments:
  tune-senses:
    role: tune-senses
    dataset: semeval2007-nouns
    models:
      hierarchical: {space: dense, inducer: hierarchical, grid: {min_senses: [2, 6], max_senses: [6]}}
      graph: {space: reddy, inducer: graph, grid: {max_contexts: [2000], classes: [[n, v], [n]], strongest_edges: [null, 10]}}
      spherical: {space: ppmi, inducer: spherical}
      embedded: {space: dense, inducer: embedded}
      thresholds: {space: dense, inducer: best-senses, grid: {split_below: [0.26, 0.295, 0.33], merge_above: [0.34, 0.4]}}
      clusters: {space: dense, inducer: best-senses, grid: {clusters: [6, 60]}}
      next-words: {space: dense, inducer: best-senses, grid: {position_weight: [0, 0.7]}}
      topics-alone: {space: topics, inducer: best-senses}
evaluate: {resamples: 1000}
