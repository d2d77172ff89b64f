# The variants of the target `robustness`: each is a label, and the config keys that it changes.
# There are variants enough to fill the cores, so those that change both inducers use one batch.
seeds:
  seed 1: {seed: 1, batches: 1}
  seed 2: {seed: 2, batches: 1}
  seed 3: {seed: 3, batches: 1}
  seed 4: {seed: 4, batches: 1}
samples:
  10% of the corpus: {corpus.sample: 0.1, batches: 1}
  30% of the corpus: {corpus.sample: 0.3, batches: 1}
readings:
  PPMI weights: {spaces.reddy.weighting: ppmi, spaces.kartsaklis.weighting: ppmi, batches: 1}
  templates kept: {corpus.max_repeats: null, batches: 1}
  spellings merged: {corpus.merge_spellings: true, batches: 1}
  strongest edges only: {inducers.graph.strongest_edges: 10}
  logDice: {relations.association: logdice}
  thesaurus by windows: {relations.thesaurus: windows}
  target in its context: {inducers.hierarchical.keep_target: true}
  Ward on standardised rows: {inducers.hierarchical.standardise: true}
  five senses: {inducers.hierarchical.min_senses: 5, inducers.hierarchical.max_senses: 5}
caps:
  caps doubled: {inducers.hierarchical.max_contexts: 6000, inducers.graph.max_contexts: 20000, batches: 1}
# These check the fast tagger against the 10% sample above, and are not part of the ledger.
tagger:
  10%, seed 1: {corpus.sample: 0.1, seed: 1, batches: 1}
  10%, seed 2: {corpus.sample: 0.1, seed: 2, batches: 1}
  10%, spaCy: {corpus.sample: 0.1, annotate.tagger: spacy, batches: 1}
