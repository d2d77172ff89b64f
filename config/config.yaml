# The default run: both papers and our own models on open100m. To change a value, put just that key in a file of your
# own and pass it with --configfile. schema.yaml describes every key.

name: open100m # results go to results/<name>/
mirror: null # a data mirror to use in place of downloads; SENSECOMP_MIRROR sets it too
seed: 0 # for sampling contexts and clustering them

corpus:
  name: open100m # a built-in corpus of resources/corpora.yaml
  paths: [] # your own files, folders or globs, in its place
  format: auto
  encoding: auto # of files that are neither UTF-8 nor UTF-16; utf-8 refuses all but UTF-8
  field: text # of tables, JSON and Parquet
  metadata: null # a table with a row of fields for each file
  sample: 1 # 0.1 gives a quick look
  seed: 0 # for that sample, and for the tagger's
  max_repeats: auto # of a templated sentence: 3 in a built-in corpus, and no limit in your own
  merge_spellings: false # count colour and color as one word

annotate:
  tagger: fast # or spacy, which is about 100 times slower
  model: en_core_web_sm # for German, de_core_news_sm
  stopwords: null # lemmas that are never content words; null for the English ones of resources/stopwords.txt
  training_words: 2600000 # tagged by spaCy for the fast tagger to learn from; more agrees better
  shard_megabytes: 32 # of text in one job; it changes no result

spaces:
  reddy: {dimensions: 10000, window: null, weighting: ratio, words: 3000}
  kartsaklis: {dimensions: 2000, window: 5, weighting: ratio, words: 30000}
  # Ours. docs/beyond.md says how these, and the models called best, were chosen.
  topics: {dimensions: 10000, window: 10, weighting: ppmi, words: 20000, smoothing: 0.75, svd: 600}
  positions: {dimensions: 2200, window: 2, positions: true, weighting: ppmi, words: 20000, smoothing: 0.75, svd: 300}
  grammar: {dimensions: 60000, relations: true, weighting: ppmi, words: 20000, smoothing: 0.75, svd: 800}
  dense: {blend: {topics: 1, positions: 0.5}}
  phrasal: {blend: {topics: 1, positions: 0.5, grammar: 1}}
  verbal: {blend: {topics: 1, positions: 1, grammar: 0.5}}

# In place of Sketch Engine: grammatical relations, collocations and the thesaurus
relations:
  grammar: auto # or a file of your own, for another language or tagset; see docs/grammar.md
  thesaurus: grammar # or windows
  words: 30000
  top: 100
  window: 3
  association: dice
  dimensions: 10000 # of a thesaurus by windows

inducers:
  graph:
    method: graph
    window: 50
    classes: [n, v]
    word_g2_threshold: 15 # p1
    collocation_g2_threshold: 10 # p2
    edge_threshold: 0.05 # p3
    rounds: 20
    min_contexts: 12
    max_contexts: 10000 # time and memory grow with its square; null clusters all
    strongest_edges: null # to keep of each vertex; null keeps all, as the paper does
  hierarchical:
    method: hierarchical
    linkage: ward
    distance: correlation
    min_senses: 2
    max_senses: 10
    min_contexts: 12
    max_contexts: 3000 # likewise
    keep_target: false # whether a word is part of its own contexts
    standardise: false # true gives Ward's own tree for standardised vectors, in place of his update on 1 - r
  dirichlet: {method: dirichlet, components: 10, max_senses: 10, min_contexts: 12, max_contexts: 3000}
  best-senses:
    method: distinct
    clusters: 30
    split_below: 0.295 # higher gives more words several senses
    merge_above: 0.34 # higher gives those words finer senses
    senses: 10
    window: 25
    position_weight: 0.4
    min_contexts: 12
    max_contexts: 3000
  contextual: # used by the target contextual, and by --model contextual with the extra of that name
    method: contextual
    model: distilbert/distilbert-base-uncased # or a folder; for other languages see docs/senses.md
    window: 8
    split_below: 0.46 # higher gives more words several senses
    merge_above: 0.5 # higher gives those words finer senses
    min_contexts: 12
    max_contexts: 130 # that the encoder reads, which takes nearly all the time

inducer_space: dense # of the inducers that no model and no sense experiment gives one
batches: 5 # jobs that share the words of one benchmark and inducer; it changes no result

# A model is a space, an inducer, a selector, the words it applies to (default: all) and a composition.
# A list of settings or compositions gives a row of results for each.
models:
  single: {space: reddy, selector: single, composition: [add, mult]}
  multi: {space: reddy, inducer: graph, selector: most_similar, settings: {top: [5, 10]}, composition: [add, mult]}
  dynamic: {space: reddy, selector: dynamic, settings: {activation: [2, 5, 10, 20, 50, 80]}, composition: [add, mult]}
  guided: {space: reddy, inducer: graph, selector: guided, settings: {top: [5, 10]}, composition: [add, mult]}
  compound: {space: reddy, selector: compound, composition: none}
  M1: {space: kartsaklis, inducer: hierarchical, selector: nearest, words: verbs, composition: none}
  M2: {space: kartsaklis, inducer: hierarchical, selector: nearest, composition: mult}
  M3: {space: kartsaklis, inducer: hierarchical, selector: nearest, composition: add}
  M4: {space: kartsaklis, inducer: hierarchical, selector: nearest, words: verbs, composition: mult}
  M5: {space: kartsaklis, inducer: hierarchical, selector: nearest, words: verbs, composition: add}
  B1: {space: kartsaklis, selector: single, composition: mult}
  B2: {space: kartsaklis, selector: single, composition: add}
  best:
    space: phrasal
    selector: substitutes
    composition: weighted
    settings: {share: 0.8, nearby: 0.1, sharpness: 3, order: 0.5} # and by default pull: 1, fit_power: 1, scaling: 1.5
  best-verb:
    space: verbal
    selector: substitutes
    words: verbs
    composition: weighted
    settings: {share: 1, nearby: 0.1, sharpness: 3, head_weight: 0, other_weight: 0}
  static: {space: phrasal, selector: single, composition: add} # the vectors of best, with no selection
  fit: {space: verbal, selector: fit, words: verbs, composition: none} # a baseline: how well the poorer verb fits

# Your own inducers, selectors and compositions, as name: file.py. See docs/models.md.
plugins: {}

# What the command line and the API use without --model
defaults: {phrases: best, verbs: best-verb, compounds: static, senses: best-senses}
# In their place, in a run that has only had the target `papers`
papers_defaults: {phrases: dynamic, verbs: B1, compounds: single, senses: hierarchical}

# Your own tables of ratings, as name: ratings.xlsx. Each is scored by every model that applies, unless an experiment
# names it. resources/benchmarks.yaml has the built-in ones.
benchmarks: {}

# Set one to null to leave it out. The names are free: `role` ties an experiment to its claims, its published figures
# and its section of the report.
experiments:
  reddy-table3: {role: reddy-table3, dataset: ml2010-nn, models: [single, multi, dynamic, guided, compound]}
  kartsaklis-table3:
    role: kartsaklis-table3
    dataset: ksp2013
    models: [M1, M2, M3, M4, M5, B1, B2]
    diagnose: {model: M1, beside: [M3, B1, B2]}
  kartsaklis-table4:
    role: kartsaklis-table4
    dataset: ml2010-vo
    models: [M1, M2, M3, M4, M5, B1, B2]
    diagnose: {model: M1, beside: [M3, B1, B2]}
  beyond:
    role: beyond
    dataset: [ml2010-nn, ml2010-an, ml2010-vo, ksp2013]
    models: [best, best-verb, static, fit]
    contrast: [best, best-verb]

# The targets word2vec and transformer add these to the experiment whose role is `beyond`.
baselines:
  word2vec: {dimensions: 300, window: 5, epochs: 5}
  transformer: {model: sentence-transformers/all-mpnet-base-v2}

# Inducers scored against human sense labels. A `grid` gives a row for each combination of the inducer's settings.
sense_experiments:
  kartsaklis-table1:
    role: kartsaklis-table1
    dataset: semeval2010-nouns
    models:
      hierarchical:
        space: kartsaklis
        inducer: hierarchical
        grid: {linkage: [ward, complete], distance: [euclidean, correlation, cosine]}
      graph: {space: reddy, inducer: graph}
      dirichlet: {space: kartsaklis, inducer: dirichlet}
  beyond:
    role: beyond-senses
    contrast: [best-senses]
    dataset: semeval2010-nouns
    models:
      best-senses: {space: dense, inducer: best-senses}
  reddy-tuning: # only run by the target reddy_tuning
    role: reddy-tuning
    dataset: semeval2007-nouns
    models:
      graph:
        space: reddy
        inducer: graph
        grid:
          max_contexts: [2000]
          word_g2_threshold: [15, 25, 35, 45]
          collocation_g2_threshold: [10, 15, 20]
          edge_threshold: [0.05, 0.09, 0.13] # last, so that its values share each graph

# The papers' worked examples
examples:
  word: keyboard-n
  word_model: M1
  compound: traffic-n light-n
  compound_model: dynamic

# A grid over any keys of this file, such as {spaces.kartsaklis.window: [2, 5, 10], seed: [0, 1]}. The phrase models
# that it changes land in results/<name>/sweep.tsv and sweep.png.
sweep: {}

evaluate:
  min_count: 20 # a benchmark word that is rarer in its class is read in its commonest class
  resamples: 10000
  seed: 0 # for the bootstrap
