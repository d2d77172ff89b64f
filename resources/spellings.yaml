# Benchmark words that our lemmatiser spells otherwise. Whichever spelling the corpus has more often is used.
better-j: well-j
earlier-j: early-j
older-j: old-j
gritted-j: grit-v
skimmed-j: skim-v
win-over-v: win-v # the tokeniser splits at hyphens; a word that loses a part like this shows in `status`
