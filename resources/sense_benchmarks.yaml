# The sense-labelled benchmarks: their sources in sources.yaml, their reader, and the word classes to take.
semeval2010-nouns: {sources: [semeval2010-test, semeval2010-keys], format: semeval2010, classes: n}
semeval2010-verbs: {sources: [semeval2010-test, semeval2010-keys], format: semeval2010, classes: v}
semeval2007-nouns: {sources: [semeval2007], format: semeval2007, classes: n, folds: true}
semeval2007-verbs: {sources: [semeval2007], format: semeval2007, classes: v, folds: true}
senseval2: {sources: [nltk_data], format: senseval2, classes: nvj, folds: true}
semcor-noad-nouns: {sources: [semcor-noad, semeval2010-keys, dwug-en], format: semcor, classes: n, folds: true}
semcor-noad-verbs: {sources: [semcor-noad, semeval2010-keys, dwug-en], format: semcor, classes: v, folds: true}
dwug-en: {sources: [dwug-en], format: dwug, classes: nv, folds: true}
