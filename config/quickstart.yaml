# The whole workflow on 8M words from conda-forge. Its phrase ratings are small model-labelled examples,
# so those scores show that things work and say nothing about the papers. Its sense labels are Senseval-2's.
name: quickstart
corpus:
  name: nltk
annotate:
  training_words: 1500000
batches: 2
experiments:
  reddy-table3: {dataset: model-labelled-nn}
  kartsaklis-table3: {dataset: model-labelled-svo}
  kartsaklis-table4: {dataset: model-labelled-vo}
  beyond: {dataset: [model-labelled-nn, model-labelled-vo, model-labelled-svo]}
sense_experiments:
  beyond: {dataset: senseval2}
  kartsaklis-table1: {dataset: senseval2}
examples:
  word: plant-n
  compound: interest-n rate-n
