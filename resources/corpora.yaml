# The built-in corpora, as parts in corpus order. A part reads the `files` (default: all) of a `source` of sources.yaml
# (default: its own name) in a `format` of annotate/read/formats.py, and takes out the `noise` of annotate/noise.py.
# `megabytes` is its rough size as clean text, which sets the number of shards.
open100m:
  wikipedia: {format: wikiextractor2, megabytes: 250, noise: [non_articles, markup, placeholders, duplicates]}
  simplewiki: {format: wikiextractor2, megabytes: 100, noise: [non_articles, markup, placeholders, duplicates]}
  pm-transcripts: {format: transcripts, megabytes: 112, noise: [broken_apostrophes, speaker_labels, broken_lines, duplicates]}
  eltec: {format: tei, megabytes: 63, noise: [duplicates]}
  europarl: {format: europarl, megabytes: 33, noise: [split_clitics, duplicates]}
  oanc: {format: text, megabytes: 33, noise: [link_labels, duplicates]}

nltk:
  brown: {source: nltk_data, files: "*/brown/*", format: lines, megabytes: 6, noise: [slash_tags]}
  reuters: {source: nltk_data, files: "*/reuters/*", format: text, encoding: latin-1, megabytes: 8, noise: [duplicates]}
  masc: {source: nltk_data, files: "*/masc_tagged/*", format: lines, megabytes: 3, noise: [underscore_tags]}
  abc: {source: nltk_data, files: "*/abc/*", format: lines, encoding: latin-1, megabytes: 4}
  gutenberg: {source: nltk_data, files: "*/gutenberg/*", format: text, encoding: latin-1, megabytes: 12}
  state-union: {source: nltk_data, files: "*/state_union/*", format: lines, encoding: latin-1, megabytes: 2}
  europarl: {source: nltk_data, files: "*/europarl_raw/*", format: lines, megabytes: 3, noise: [split_clitics]}
  movie-reviews: {source: nltk_data, files: "*/movie_reviews/*", format: lines, megabytes: 8}
