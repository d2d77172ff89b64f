# What the target `tune` adds to the config: every candidate for our models, on the development sets alone.
spaces:
  ppmi: {dimensions: 10000, window: 10, weighting: ppmi, words: 3000, smoothing: 0.75}
  scaled: {dimensions: 10000, window: 10, weighting: ppmi, words: 20000, smoothing: 0.75, svd: 300, svd_power: 0.5}
  even: {blend: {topics: 1, positions: 1}}
inducers:
  spherical: {method: spherical, senses: 6, min_contexts: 12, max_contexts: 5000}
models:
  ppmi: {space: ppmi, selector: single, composition: [add, mult]}
  scaled: {space: scaled, selector: single, composition: add}
  topics: {space: topics, selector: single, composition: add}
  positions: {space: positions, selector: single, composition: add}
  even: {space: even, selector: single, composition: add}
  dense: {space: dense, selector: single, composition: [add, dilation, kronecker]}
  soft:
    space: dense
    selector: soft
    composition: weighted
    settings: {share: [0.3, 0.6, 1], nearby: [0, 0.1], verb_weight: [1, 1.5]}
  verb: {space: dense, selector: single, words: verbs, composition: none}
  hard-verb: {space: dense, selector: dynamic, words: verbs, composition: none, settings: {activation: [5, 20]}}
  sense-verb:
    {space: dense, inducer: best-senses, selector: several, words: verbs, composition: none, settings: {top: 6, keep: [1, 3]}}
  soft-verb: # the sets' verbs are frequent, so a cap of 100 stands in for rare ones
    space: dense
    selector: soft
    words: verbs
    composition: weighted
    settings: {share: [0.6, 1], nearby: [0, 0.1, 1], head_weight: [0, 0.3], other_weight: 0, max_contexts: [100, 10000]}
experiments:
  tune: {role: tune, dataset: [bird, men, gs2011, ml2008], models: [ppmi, scaled, topics, positions, even, dense, soft]}
  tune-verbs: {role: tune-verbs, dataset: [gs2011, ml2008], models: [verb, hard-verb, sense-verb, soft-verb]}
sense_experiments:
  tune-senses:
    role: tune-senses
    dataset: semeval2007-nouns
    models:
      hierarchical: {space: dense, inducer: hierarchical, grid: {min_senses: [2, 6], max_senses: [6]}}
      graph: {space: reddy, inducer: graph, grid: {max_contexts: [2000], classes: [[n, v], [n]], strongest_edges: [null, 10]}}
      spherical: {space: ppmi, inducer: spherical}
      embedded:
        {space: dense, inducer: best-senses, grid: {position_weight: [0, 0.7, 1, 1.4], senses: [4, 6], merge_above: [0.1, 0.3, 1]}}
evaluate: {resamples: 1000}
