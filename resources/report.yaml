# What the report knows of the built-in models, benchmarks and variants. roles.yaml has what it knows of experiments.

# Models that are shown under more than their names
labels:
  M1: "M1: verb's sense alone"
  M2: "M2: all senses"
  M3: "M3: all senses"
  M4: "M4: verb's sense"
  M5: "M5: verb's sense"
  B1: "B1: no senses"
  B2: "B2: no senses"
  fit: "fit: no composition"
  human: inter-annotator agreement

# How settings are written, in this order. Any other follows as key=value.
settings:
  - {key: activation, shown: "{}%"}
  - {key: top, shown: "top {}"}
  - {key: linkage, shown: "{}"}
  - {key: distance, shown: "{}"}
  - {key: word_g2_threshold, shown: "p1={}"}
  - {key: collocation_g2_threshold, shown: "p2={}"}
  - {key: edge_threshold, shown: "p3={}"}

# On each test set: the frozen model that is meant for it, and the best published figure from a corpus alone.
# In place of v_measure, the headline shows geometric_mean if the scores have it.
tests:
  - {dataset: ml2010-nn, model: best, metric: spearman_individual, record: ".52"}
  - {dataset: ml2010-an, model: best, metric: spearman_individual, record: ".52"}
  - {dataset: ml2010-vo, model: best, metric: spearman_individual, record: ".45"}
  - {dataset: ksp2013, model: best-verb, metric: spearman_individual, record: ".282"}
  - {dataset: semeval2010-nouns, model: best-senses, metric: v_measure, record: ""}
baselines: [word2vec, transformer] # shown beside ours
not_against: [best-verb] # models that see only part of a phrase, so that ours are not shown against them

# On these, the candidates are ranked by their mean
development: [simlex, simverb-dev, spa-verb, gs2011, ml2008, bird, men]

# Models that rest on random draws, besides those to which the run's config gives an inducer
seeded: [word2vec, sense-verb, induced-senses, verb-induced-senses]

# The variants of targets/robustness.yaml that check the fast tagger. Their group is left out of the verdicts.
tagger_check: {group: tagger, fast: 10% of the corpus, spacy: "10%, spaCy", seeds: ["10%, seed 1", "10%, seed 2"]}

# The groups of variants that differ in the size of the corpus, and the rows that are plotted against it
size_groups: [default, samples]
size_panels:
  - {dataset: ml2010-nn, metric: spearman_mean, rows: [single mult, dynamic activation=2 mult, multi top=5 mult, compound]}
  - {dataset: ml2010-vo, metric: spearman_individual, rows: [M1, M3 add, B1 mult, best]}
  - {dataset: ksp2013, metric: spearman_individual, rows: [M1, M3 add, B1 mult, best-verb]}
