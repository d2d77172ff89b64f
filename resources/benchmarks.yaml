# The built-in phrase benchmarks: a `file` of a `source` of sources.yaml, or a `path` in this folder, and its reader.
ml2010-nn: {source: ml2010, file: data/mitchell-lapata.txt, format: ml2010, options: {part: compoundnouns}}
ml2010-an: {source: ml2010, file: data/mitchell-lapata.txt, format: ml2010, options: {part: adjectivenouns}}
ml2010-vo: {source: ml2010, file: data/mitchell-lapata.txt, format: ml2010, options: {part: verbobjects}}
ksp2013: {source: ksp2013, file: code/evaluation/KS2013-CoNLL.txt, format: ksp2013}
# For development: the target `tune` chooses on these.
ml2008: {source: ml2008, file: code/evaluation/ML2008.txt, format: ml2008}
gs2011: {source: gs2011, file: code/evaluation/GS2011data.txt, format: gs2011}
simlex: {source: simlex, file: evaluation_data/SimLex-999/SimLex-999.txt, format: simlex, without: [ml2010-vo, ksp2013]}
simverb-dev: {source: simverb-dev, file: evaluation_data/simverb/data/SimVerb-500-dev.txt, format: simverb, without: [ml2010-vo, ksp2013]}
spa-verb: {source: spa-verb, file: SpA-Verb-THR.txt, format: spa-verb, without: [ml2010-vo, ksp2013]}
men: {source: men, file: evaluation_data/MEN/MEN_dataset_lemma_form_full, format: men}
bird: {source: bird, file: BiRD.txt, format: bird, without: [ml2010-nn, ml2010-an]}
# For the quick start. A language model wrote and rated these, and their names say so wherever a score appears.
model-labelled-nn: {path: examples/model-labelled-nn.tsv}
model-labelled-vo: {path: examples/model-labelled-vo.tsv}
model-labelled-svo: {path: examples/model-labelled-svo.tsv}
