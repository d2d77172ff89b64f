$schema: https://json-schema.org/draft/2020-12/schema
type: object
additionalProperties: false
properties:
  name:
    description: The run's folder under results/. `store` and `reference` are reserved.
    $ref: "#/$defs/name"
  mirror:
    description: A folder of archives to use in place of downloads. It overrides SENSECOMP_MIRROR.
    type: [string, "null"]
  seed: {description: Seeds the sampling and clustering of each word's contexts., type: integer, minimum: 0}
  corpus:
    type: object
    additionalProperties: false
    properties:
      name: {description: A built-in corpus., enum: [open100m, nltk]}
      paths:
        description: Your own files, folders or globs. They replace the built-in corpus.
        type: [array, string]
        items: {type: string}
      format:
        description: The format of your files. `auto` reads .txt and .md files, and those without a suffix, as `text`.
        enum: [auto, text, lines, wikiextractor, tei]
      encoding: {description: The encoding of your files., type: string}
      sample: {description: The share of documents to keep., type: number, exclusiveMinimum: 0, maximum: 1}
      seed: {description: Seeds the sample of documents and the tagger's training., type: integer, minimum: 0}
      max_repeats:
        description: >-
          How many sentences to keep of those that differ only in names and numbers: a number, null for all,
          or `auto` for 3 in a built-in corpus and all in your own.
        type: [integer, "null", string]
        minimum: 1
        pattern: ^auto$
  annotate:
    type: object
    additionalProperties: false
    properties:
      tagger: {description: "The tagger distilled from spaCy, or spaCy itself.", enum: [fast, spacy]}
      model: {description: The spaCy model., type: string}
      training_words: {description: The size of the sample that spaCy tags., type: integer, minimum: 1000}
      shard_megabytes: {description: The text in one tagging job., type: number, minimum: 0.01, maximum: 256}
  spaces:
    description: Vector spaces, by name.
    type: object
    additionalProperties:
      type: object
      additionalProperties: false
      required: [dimensions, window, weighting, words]
      properties:
        dimensions: {description: The commonest content words that form the basis., $ref: "#/$defs/size"}
        window: {description: Words either side within the sentence; null for all of it., $ref: "#/$defs/limit"}
        weighting: {description: "p(context | word) / p(context), or its positive logarithm.", enum: [ratio, ppmi]}
        words:
          description: >-
            The commonest content words whose vectors are stored. Only these make up the corpus's second-order
            context vectors. Any other word's vector is counted when it is needed.
          $ref: "#/$defs/size"
  relations:
    type: object
    additionalProperties: false
    properties:
      window: {description: Words either side for collocations and the thesaurus., type: integer, minimum: 1}
      top: {description: How many collocations and similar words a word has., type: integer, minimum: 1}
      words: {description: The commonest content words that can be similar words., $ref: "#/$defs/size"}
      dimensions: {description: The commonest content words that the thesaurus compares by., $ref: "#/$defs/size"}
  inducers:
    description: Sense inducers, by name. Each takes the keyword arguments of its method, and no others.
    type: object
    additionalProperties:
      type: object
      required: [method]
      properties:
        method: {description: A module of scripts/sensecomp/induce/., type: string}
        window: {description: Words either side within the document., type: integer, minimum: 1, maximum: 500}
        classes:
          description: The word classes that describe a context.
          type: array
          minItems: 1
          items: {enum: [n, v, j, r]}
        word_g2_threshold: {description: "p1, the least G² of a context word.", type: number, minimum: 0}
        collocation_g2_threshold: {description: "p2, the least G² of a collocation.", type: number, minimum: 0}
        edge_threshold: {description: "p3, which an edge's weight must exceed.", type: number, minimum: 0, maximum: 1}
        rounds: {description: The most rounds of Chinese Whispers., type: integer, minimum: 1}
        linkage: {description: How clusters are compared., enum: [ward, complete, average, single]}
        distance: {description: How contexts are compared., enum: [correlation, cosine, euclidean]}
        min_senses: {description: The fewest clusters to try., type: integer, minimum: 2}
        max_senses: {description: The most clusters to try., type: integer, minimum: 2}
        min_contexts: {description: A word with fewer contexts has one sense., type: integer, minimum: 3}
        max_contexts:
          description: The most contexts to cluster; the rest are assigned afterwards. null for all.
          type: [integer, "null"]
          minimum: 3
  batches: {description: Jobs that share the words of one benchmark and inducer., type: integer, minimum: 1, maximum: 1000}
  models:
    description: Models, by name.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [space, selector, composition]
      properties:
        space: {description: One of `spaces`., type: string}
        inducer: {description: "One of `inducers`, if the selector chooses among senses.", type: [string, "null"]}
        selector: {description: A module of scripts/sensecomp/select/., type: string}
        settings:
          description: The selector's keyword arguments, and no others. Lists give every combination.
          type: object
          properties:
            top:
              description: How many of the largest senses to choose from.
              type: [integer, array]
              minimum: 1
              minItems: 1
              uniqueItems: true
              items: {type: integer, minimum: 1}
            activation:
              description: The percentage of exemplars to keep.
              type: [number, array]
              exclusiveMinimum: 0
              maximum: 100
              minItems: 1
              uniqueItems: true
              items: {type: number, exclusiveMinimum: 0, maximum: 100}
        words: {description: The words whose sense is selected., enum: [all, verbs, nouns]}
        composition:
          description: Modules of scripts/sensecomp/compose/, or `none` for the one selected vector as it is.
          type: [string, array]
          minItems: 1
          uniqueItems: true
          items: {type: string}
  benchmarks:
    description: Your own tables of ratings, by name.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [path]
      properties:
        path: {description: "A CSV or TSV file with phrase1, phrase2, rating and optionally rater.", type: string}
  experiments:
    description: Which models are scored on which benchmark, by name. null leaves one out.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: [object, "null"]
      additionalProperties: false
      required: [dataset, models]
      properties:
        dataset: {description: A built-in benchmark or one of `benchmarks`., type: string}
        models: {description: Names from `models`., type: array, minItems: 1, uniqueItems: true, items: {type: string}}
  sense_experiments:
    description: Which inducers are scored on which sense-labelled instances, by name. null leaves one out.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: [object, "null"]
      additionalProperties: false
      required: [dataset, models]
      properties:
        dataset: {description: One of resources/sense_benchmarks.yaml., type: string}
        models:
          description: The rows, by name. null leaves one out.
          type: object
          propertyNames: {$ref: "#/$defs/name"}
          additionalProperties:
            type: [object, "null"]
            additionalProperties: false
            required: [space, inducer]
            properties:
              space: {description: One of `spaces`., type: string}
              inducer: {description: One of `inducers`., type: string}
              grid:
                description: Values to try for the inducer's settings, in every combination.
                type: object
                additionalProperties: {type: array, minItems: 1, uniqueItems: true}
  examples:
    type: object
    additionalProperties: false
    properties:
      word:
        description: The lemma-class whose senses and trees the report shows, under the model M1. null for none.
        type: [string, "null"]
        pattern: ^\S+-[nvjr]$
      compound:
        description: Two lemma-class words; the report shows the second's activation under `dynamic`. null for none.
        type: [string, "null"]
        pattern: ^\S+-[nvjr] \S+-[nvjr]$
  sweep:
    description: For dotted keys of this config, the values to try, in every combination.
    type: object
    propertyNames: {pattern: "^(seed$|(corpus|annotate|spaces|relations|inducers|models|evaluate)[.])"}
    additionalProperties: {type: array, minItems: 1, uniqueItems: true}
  evaluate:
    type: object
    additionalProperties: false
    properties:
      min_count: {description: A rarer benchmark word is read in its commonest class., type: integer, minimum: 1}
      resamples: {description: Bootstrap resamples., type: integer, minimum: 100, maximum: 100000}
      seed: {description: Seeds the bootstrap and the folds of sense benchmarks., type: integer, minimum: 0}
$defs:
  name: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]*$"}
  size: {type: integer, minimum: 2, maximum: 1000000}
  limit: {type: [integer, "null"], minimum: 1}
