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
        description: The format of your files. With `auto`, it follows from each file's name and first lines.
        enum: [auto, text, lines, markdown, jsonl, json, csv, tsv, xlsx, parquet, wikiextractor, tei, leipzig, conllu, vertical, bnc]
      field: {description: "The field of a table, JSON or Parquet that holds the text.", type: string}
      metadata: {description: "A table with a row for each file, whose other columns become fields of its documents.", type: [string, "null"]}
      merge_spellings: {description: Whether a word's British and American spellings count as one., type: boolean}
      encoding: {description: The encoding of those of your files that are neither UTF-8 nor UTF-16; `auto` to have it guessed., type: string}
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
      model: {description: "A spaCy model's name or folder, or for tagged text just a tokeniser, such as blank:fi.", type: string}
      stopwords:
        description: The lemmas that are never content words; null for our English ones.
        type: [array, "null"]
        items: {type: string}
      training_words: {description: The size of the sample that spaCy tags., type: integer, minimum: 1000}
      shard_megabytes: {description: The text in one tagging job., type: number, minimum: 0.01, maximum: 256}
  spaces:
    description: Vector spaces, by name.
    type: object
    additionalProperties:
      type: object
      additionalProperties: false
      if: {required: [blend]}
      then: {maxProperties: 1}
      else:
        if: {required: [file]}
        else:
          required: [dimensions, weighting, words]
          if: {required: [relations], properties: {relations: {const: true}}}
          else: {required: [window]}
      properties:
        file:
          description: >-
            In place of all other keys but `words` (20,000 if not given), a file of word vectors in word2vec's or
            GloVe's format.
          type: string
        blend:
          description: In place of all other keys, spaces to set side by side, each with its weight.
          type: object
          minProperties: 1
          additionalProperties: {type: number, exclusiveMinimum: 0}
        smoothing: {description: The power of the context words' frequencies; 1 if not given., type: number, minimum: 0, maximum: 1}
        positions: {description: "Whether each offset in the window has its own dimensions, for function words too.", type: boolean}
        relations: {description: "Whether the contexts are (grammatical relation, word) pairs, and not the window's words.", type: boolean}
        svd: {description: The most dimensions to reduce to; null for no reduction., type: [integer, "null"], minimum: 2, maximum: 2000}
        svd_power: {description: The power of the singular values; 0 if not given., type: number, minimum: 0, maximum: 1}
        dimensions: {description: "The commonest content words, or pairs, that form the basis.", $ref: "#/$defs/size"}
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
      grammar: {description: "A grammar file; `english` or `any` for one of ours; `auto` for the first of those that fits.", type: string}
      thesaurus: {description: What similar words share., enum: [grammar, windows]}
      window: {description: Words either side for collocations and a thesaurus by windows., type: integer, minimum: 1}
      top: {description: How many collocations and similar words a word has., type: integer, minimum: 1}
      words: {description: The commonest content words that can be similar words or whose triples are stored., $ref: "#/$defs/size"}
      dimensions: {description: The commonest content words that a thesaurus by windows compares by., $ref: "#/$defs/size"}
      association: {description: The score of a collocation., enum: [dice, logdice]}
  inducers:
    description: Sense inducers, by name. Each takes the keyword arguments of its method, and no others.
    type: object
    additionalProperties:
      type: object
      required: [method]
      properties:
        method: {description: "A module of scripts/sensecomp/induce/, or a plugin.", type: string}
        window: {description: "Words either side within the document; for contextual, tokens within the sentence.", type: integer, minimum: 1, maximum: 500}
        classes:
          description: The word classes that describe a context.
          type: array
          minItems: 1
          items: {enum: [n, v, j, r]}
        word_g2_threshold: {description: "p1, the least G² of a context word.", type: number, minimum: 0}
        collocation_g2_threshold: {description: "p2, the least G² of a collocation.", type: number, minimum: 0}
        edge_threshold: {description: "p3, which an edge's weight must exceed.", type: number, minimum: 0, maximum: 1}
        rounds: {description: The most rounds of Chinese Whispers., type: integer, minimum: 1}
        strongest_edges: {description: How many edges each vertex keeps; null for all., $ref: "#/$defs/limit"}
        keep_target: {description: Whether a word adds to its own context vectors., type: boolean}
        linkage: {description: How clusters are compared., enum: [ward, complete, average, single]}
        distance: {description: How contexts are compared., enum: [correlation, cosine, euclidean]}
        standardise: {description: "Whether correlation becomes the Euclidean distance of standardised vectors.", type: boolean}
        senses: {description: The most senses of a word., type: integer, minimum: 1, maximum: 100}
        position_weight: {description: The weight of the next words against the topic., type: number, minimum: 0}
        clusters: {description: The most small clusters that merge into senses., type: integer, minimum: 1, maximum: 200}
        merge_above: {description: Senses that have a higher cosine merge., type: number, minimum: -1, maximum: 1}
        components: {description: The principal components of the context vectors that a mixture sees., type: integer, minimum: 1}
        model: {description: An encoder's folder or its name on Hugging Face., type: string, minLength: 1}
        revision: {description: Its commit there. By default that of resources/models.yaml; for another model its latest., type: string}
        split_below: {description: A word has one sense unless two of its clusters are less alike., type: number, minimum: -1, maximum: 1}
        min_senses: {description: The fewest clusters to try., type: integer, minimum: 2}
        max_senses: {description: The most clusters to try., type: integer, minimum: 2}
        min_contexts: {description: A word with fewer contexts has one sense., type: integer, minimum: 3}
        max_contexts:
          description: The most contexts to cluster; the rest are assigned afterwards. null for all.
          type: [integer, "null"]
          minimum: 3
  inducer_space: {description: "One of `spaces`, for the inducers that no model and no sense experiment gives one.", type: string}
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
        inducer_space: {description: "For the selector recast, the space in which the inducer works, if it is another.", type: [string, "null"]}
        selector: {description: "A module of scripts/sensecomp/select/, or a plugin.", type: string}
        settings:
          description: The keyword arguments of the selector and the compositions. Lists give every combination.
          type: object
          properties:
            top: {description: "How many of the largest senses to choose from.", $ref: "#/$defs/counts"}
            keep: {description: "How many senses to mix.", $ref: "#/$defs/counts"}
            max_contexts: {description: "The most exemplars to weigh.", $ref: "#/$defs/counts"}
            share: {description: "The activated prototype's share of a word's vector.", $ref: "#/$defs/shares"}
            nearby: {description: "The weight of a word near the cue's slot, against one in it.", $ref: "#/$defs/weights"}
            sharpness: {description: "The power of the cosine that weighs an exemplar.", $ref: "#/$defs/weights"}
            pull: {description: "The weight of the substitutes of a word that fits, against its own vector.", $ref: "#/$defs/weights"}
            fit_power: {description: "The power of a substitute's fit in its weight; half of it unless the word is a verb.", $ref: "#/$defs/weights"}
            scaling: {description: "How strongly a cosine is discounted where words are crowded; 0 keeps the cosine.", $ref: "#/$defs/weights"}
            order: {description: "How much less than 1 the cosine of a word with itself as a subject is.", $ref: "#/$defs/shares"}
            verb_weight: {description: "The weight of a verb.", $ref: "#/$defs/weights"}
            head_weight: {description: "The weight of a word that ends the phrase or precedes a verb.", $ref: "#/$defs/weights"}
            other_weight: {description: "The weight of any other word.", $ref: "#/$defs/weights"}
            stretch: {description: "Dilation's factor.", $ref: "#/$defs/weights"}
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
          description: Modules of scripts/sensecomp/compose/, plugins, or `none` for the one selected vector as it is.
          type: [string, array]
          minItems: 1
          uniqueItems: true
          items: {type: string}
  plugins:
    description: Your own methods, by name. A file's path alone will do.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: [object, string]
      additionalProperties: false
      required: [file]
      properties:
        file: {description: "A Python file with a function induce, select or compose.", type: string}
        parameters: {description: Values for its keyword-only parameters. A model or an inducer can override them., type: object}
        environment: {description: A conda environment file with the packages that it needs beyond ours., type: string}
        memory_mb: {description: The memory that it needs beyond its job's own., type: integer, minimum: 0}
        threads: {description: The threads of a job that runs it., type: integer, minimum: 1}
  defaults: &defaults
    type: object
    additionalProperties: false
    properties:
      phrases: {description: The model of the commands that take phrases., type: string}
      verbs: {description: The model that `sensecomp evaluate` scores beside that one where the phrases have verbs., type: string}
      compounds: {description: "The model of `sensecomp compositionality`, which must not draw on the compound itself.", type: string}
      senses: {description: "The inducer, or the model with one, of the commands that show senses.", type: string}
  papers_defaults: *defaults
  benchmarks:
    description: Your own tables of ratings, by name. A file's path alone will do.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: [object, string]
      additionalProperties: false
      required: [path]
      properties:
        path: {description: "A CSV, TSV, text or xlsx file with two phrases and a rating in each row.", type: string}
        columns:
          description: Where the file leaves it unclear, which column has each role.
          type: object
          propertyNames: {enum: [phrase1, phrase2, class, class1, class2, rating, rater]}
          additionalProperties: {description: "Its name, its number from 1, or none.", type: [string, integer]}
  experiments:
    description: Which models are scored on which benchmark, by name. null leaves one out.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: [object, "null"]
      additionalProperties: false
      required: [dataset]
      properties:
        role: {description: "Its part in the papers and the report: one of resources/roles.yaml, or null.", type: [string, "null"]}
        contrast: {description: Its models that contrasts.tsv tests against every other., $ref: "#/$defs/names"}
        diagnose:
          type: [object, "null"]
          additionalProperties: false
          required: [model, beside]
          properties:
            model: {description: "A model of one word's sense, whose score the target `robustness` takes apart.", type: string}
            beside: {description: The models to show beside it., $ref: "#/$defs/names"}
        dataset:
          description: A built-in benchmark or one of `benchmarks`, or a list of them.
          type: [string, array]
          minItems: 1
          uniqueItems: true
          items: {type: string}
        models: {description: Names from `models`; by default all that apply., type: array, minItems: 1, uniqueItems: true, items: {type: string}}
  baselines:
    type: object
    additionalProperties: false
    properties:
      word2vec:
        type: object
        additionalProperties: false
        properties:
          dimensions: {description: Of each vector., type: integer, minimum: 2, maximum: 2000}
          window: {description: Content words either side., type: integer, minimum: 1}
          epochs: {description: Passes over the corpus., type: integer, minimum: 1}
      transformer:
        type: object
        additionalProperties: false
        properties:
          model: {description: A sentence transformer's folder or its name on Hugging Face., type: string}
          revision: {description: Its commit there. By default that of resources/models.yaml; for another model its latest., type: string}
  sense_experiments:
    description: Which inducers are scored on which sense-labelled instances, by name. null leaves one out.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: [object, "null"]
      additionalProperties: false
      required: [dataset, models]
      properties:
        role: {description: "Its part in the papers and the report: one of resources/roles.yaml, or null.", type: [string, "null"]}
        contrast: {description: Its models that contrasts.tsv tests against every other., $ref: "#/$defs/names"}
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
        description: The lemma-class whose senses and trees the report shows. null for none.
        type: [string, "null"]
        pattern: ^\S+-[nvjr]$
      word_model: {description: The model whose senses those are. Its inducer must make a tree., type: string}
      compound_model: {description: The model whose activations those are., type: string}
      compound:
        description: Two lemma-class words; the report shows the second's activation. null for none.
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
  names: {type: array, uniqueItems: true, items: {type: string}}
  size: {type: integer, minimum: 2, maximum: 1000000}
  limit: {type: [integer, "null"], minimum: 1}
  counts: {type: [integer, array], minimum: 1, minItems: 1, uniqueItems: true, items: {type: integer, minimum: 1}}
  weights: {type: [number, array], minimum: 0, minItems: 1, uniqueItems: true, items: {type: number, minimum: 0}}
  shares: {$ref: "#/$defs/weights", maximum: 1, items: {maximum: 1}}
