# Every source of data: a public git repository at a commit, or a conda-forge package, and the files taken from it.
# `*` in a pattern also matches `/`. `archive` is the source's place in a mirror.
# `digest` is the SHA-256 of the lines "<SHA-256 of a file>  <its path>", sorted by path.
europarl:
  what: European Parliament proceedings, 2000-2001 (Europarl, P. Koehn)
  licence: reuse with acknowledgement of the source
  archive: corpus/europarl.tar.zst
  url: https://github.com/ebomte/textFiles
  commit: b233afb9459cec418c496d873b186f4d296cb2b2
  include:
  - ep-*.txt
  files: 100
  bytes: 34540689
  million_words: 5.6
  digest: 399606c387095d8f65904ed53eb7f26d6d8895f60192518c7eb7e98de8e0ec5c
oanc:
  what: Open American National Corpus, technical part (ANC project)
  licence: unrestricted
  archive: corpus/oanc.tar.zst
  url: https://github.com/Jguan0330/docsearch
  commit: d0302df554b3ba1f47284c3e2fd279b53490b691
  include:
  - technical/*.txt
  files: 1391
  bytes: 38535566
  million_words: 5.2
  digest: ad327e8096861466186997976c3efe42e6cff727a99c2e59712fb14d1875445a
eltec:
  what: 99 English novels, 1840-1920 (ELTeC, ed. Lou Burnard)
  licence: texts public domain, markup CC BY 4.0
  archive: corpus/eltec.tar.zst
  url: https://github.com/COST-ELTeC/ELTeC-eng
  commit: 3db3b6738a836f0e1b276b6c9703e42f4297f978
  include:
  - level1/*.xml
  exclude:
  - level1/ENG18460_Reynolds.xml
  files: 99
  bytes: 72110330
  million_words: 11.4
  digest: 1fd9766b781425089813c66fec24e70ea0c5bf71f5e3c6610fb941bb29087c7f
pm-transcripts:
  what: Australian prime ministers' transcripts, from 1996 (PM&C, collected by Tim Sherratt)
  licence: CC BY 4.0
  archive: corpus/pm-transcripts.tar.zst
  url: https://github.com/wragge/pm-transcripts
  commit: 97683f1ee816b9b0838275418e09b7f7ad352e72
  include:
  - transcripts/transcript-?????.xml
  files: 12824
  bytes: 129390410
  million_words: 20.2
  digest: 5a963db01466cd2c9996c81bf88dfbae8f85e78f67505d9bc6e6f4378c2f1b8b
simplewiki:
  what: Simple English Wikipedia
  licence: CC BY-SA 3.0
  archive: corpus/simplewiki.tar.zst
  url: https://github.com/hudsonmiears/Automatic-Text-Selector
  commit: 8a9755705745e7980814ade707993bbd11cd8579
  include:
  - extracted/A?/wiki_*
  files: 119
  bytes: 124107576
  million_words: 18.0
  digest: 231ae64546dadf722a71f819da1c620a5d8bb32f17c65c1fe11b7433372bb025
wikipedia:
  what: English Wikipedia, its oldest articles, about 2018
  licence: CC BY-SA 3.0
  archive: corpus/wikipedia.tar.zst
  url: https://github.com/JohanMadsen/02807_Project
  commit: acb54d6bfce26289b151b0b1a91ed74acbaf6774
  include:
  - Data/Dataset1/A?/wiki_*
  files: 248
  bytes: 254344598
  million_words: 40.2
  digest: 2262e670f68dacbfc6733f8102dc956b4ed66bde8e202e18f85951c7f65504f8
ml2010:
  what: Mitchell and Lapata 2010, phrase similarity
  licence: none stated
  archive: benchmarks/ml2010.tar.zst
  url: https://github.com/daoudclarke/ldacomposition
  commit: 3a3d53b423f5d64fb199d09e2319f8133122489b
  include:
  - data/mitchell-lapata.txt
  files: 1
  bytes: 351928
  digest: c32e179054878e8e83459ac9eae4606e04eb696a659eb16873f7f758d80b6da8
ksp2013:
  what: Kartsaklis, Sadrzadeh and Pulman 2013, verb disambiguation
  licence: none stated
  archive: benchmarks/ksp2013.tar.zst
  url: https://github.com/francois-meyer/lexical-ambiguity-dms
  commit: 118f90095c8f46beec0570d88fd8cd1f9b62b003
  include:
  - code/evaluation/KS2013-CoNLL.txt
  files: 1
  bytes: 418800
  digest: cd22f47ecacb359e4f59ee8d6436762717f962cebe7c56273b2f79d7f0c962ca
semeval2010-test:
  what: SemEval-2010 Task 14, test instances (Manandhar et al. 2010)
  licence: none stated
  archive: benchmarks/semeval2010-test.tar.zst
  url: https://github.com/NoahAmsel/GCN-4-Word-Sense-Induction
  commit: 275243edc956d0ca848d1f5c5961b67004d2b665
  include:
  - SemEval-2010/test_data/*.xml
  files: 100
  bytes: 4089566
  digest: 02d307293618a1d0544a1ac6a1e99a6f617683a8f295f94326c7a7505c148685
semeval2010-keys:
  what: SemEval-2010 Task 14, gold key, 80/20 splits and three entrants' answers
  licence: none stated
  archive: benchmarks/semeval2010-keys.tar.zst
  url: https://github.com/osmanbaskaya/mapping-impact
  commit: 8024dd3b916ac2dfc336221dd32faba4c0a98442
  include:
  - data/semeval-datasets/s10/evaluation/unsup_eval/keys/all.key
  - data/semeval-datasets/s10/evaluation/sup_eval/80_20/all/*.key
  - data/semeval-datasets/s10/evaluation/systems/302-108_senseval-gap
  - data/semeval-datasets/s10/evaluation/systems/380-408_duluth-wsi-testdata-pk2-new.txt
  - data/semeval-datasets/s10/evaluation/systems/402-186_task14_ksu
  files: 14
  bytes: 2541285
  digest: 28af5a3b9b0fb592c65d11f176b7945d7434311838adff76c97e166e9703fd26
semeval2007:
  what: SemEval-2007 lexical sample, test instances and key (Pradhan et al. 2007; Agirre and Soroa 2007)
  licence: none stated
  archive: benchmarks/semeval2007.tar.zst
  url: https://github.com/kanghj/embeddings_ims
  commit: 31956ae402cd5636f6113ec497cb737cd0189010
  include:
  - semeval-2007/test/lexical-sample/english-lexical-sample.test.xml
  - semeval-2007/key/english-lexical-sample.test.key
  files: 2
  bytes: 3909737
  digest: 34cea4b5b0a5a07f3fdfb4c9edcd5b33d800be3c6e33eca6d8c6c4837da9d772
ml2008:
  what: Mitchell and Lapata 2008, intransitive verb disambiguation
  licence: none stated
  archive: benchmarks/ml2008.tar.zst
  url: https://github.com/francois-meyer/lexical-ambiguity-dms
  commit: 118f90095c8f46beec0570d88fd8cd1f9b62b003
  include:
  - code/evaluation/ML2008.txt
  files: 1
  bytes: 150960
  digest: 3a6871e510c3490579adac4b4cc8d6d0dbc20874c4894ed9a7cd6c98b8421b49
gs2011:
  what: Grefenstette and Sadrzadeh 2011, transitive verb disambiguation
  licence: none stated
  archive: benchmarks/gs2011.tar.zst
  url: https://github.com/francois-meyer/lexical-ambiguity-dms
  commit: 118f90095c8f46beec0570d88fd8cd1f9b62b003
  include:
  - code/evaluation/GS2011data.txt
  files: 1
  bytes: 117556
  digest: 0b6ef9d19430eda8be214ed5bfe2809ba4379528542916a28d2a1e993bff151c
bird:
  what: BiRD, bigram relatedness (Asaadi, Mohammad and Kiritchenko 2019)
  licence: none stated
  archive: benchmarks/bird.tar.zst
  url: https://github.com/sasaadi/BiRD
  commit: 5ac54e4963452f93802748f034dd8e18eb3669e3
  include:
  - BiRD.txt
  files: 1
  bytes: 339752
  digest: 6b5d3de5c5dd6acf796a2faa08cba221e96627b2a27ed0a1c6faa2f7e0588e84
men:
  what: MEN, word relatedness (Bruni, Tran and Baroni 2014)
  licence: CC BY 2.0
  archive: benchmarks/men.tar.zst
  url: https://github.com/benathi/word2gm
  commit: 56bda7d964b2eede9b0280e7b9a3b9cdbb06fa38
  include:
  - evaluation_data/MEN/MEN_dataset_lemma_form_full
  files: 1
  bytes: 80593
  digest: f2b69830876c8d5b3826d2446a90135ea064e7156368f091ebe3a363d5947210
simlex:
  what: SimLex-999, word similarity (Hill, Reichart and Korhonen 2015)
  licence: none stated
  archive: benchmarks/simlex.tar.zst
  url: https://github.com/benathi/word2gm
  commit: 56bda7d964b2eede9b0280e7b9a3b9cdbb06fa38
  include:
  - evaluation_data/SimLex-999/SimLex-999.txt
  files: 1
  bytes: 44050
  digest: 4636ef8270ec3821d52f77eac6e661bb63d8a0790f95b8704c6927de797580e5
simverb-dev:
  what: SimVerb-3500, development part (Gerz et al. 2016)
  licence: none stated
  archive: benchmarks/simverb-dev.tar.zst
  url: https://github.com/benathi/word2gm
  commit: 56bda7d964b2eede9b0280e7b9a3b9cdbb06fa38
  include:
  - evaluation_data/simverb/data/SimVerb-500-dev.txt
  files: 1
  bytes: 14003
  digest: 75c34e62e6041db8cc5b58bd0a3e0f216f45357b89505cb54da53979023b8d05
spa-verb:
  what: SpA-Verb, verb distances (Majewska et al. 2021)
  licence: CC BY
  archive: benchmarks/spa-verb.tar.zst
  url: https://github.com/om304/SpA-Verb
  commit: dfd79451b93f6e5137eb56b9161527999b332fee
  include:
  - SpA-Verb-THR.txt
  files: 1
  bytes: 264816
  digest: 15507247232230c4fa6dc85b9e904e792b6aceb1cc5ea6887b15e24a9db0c953
semcor-noad:
  what: SemCor with dictionary senses, labelled by crowd workers (Yuan et al. 2016)
  licence: CC BY 4.0, and SemCor's notice
  archive: benchmarks/semcor-noad.tar.zst
  url: https://github.com/google-research-datasets/word_sense_disambigation_corpora
  commit: 894bf257296d1994df55c17fde0b09192644c74f
  include:
  - semcor/*.xml
  files: 352
  bytes: 49806052
  digest: d4561468f674944bb90ee6f992ecef5a3ad68e55ba0122b0269381e62c5cfbf8
dwug-en:
  what: DWUG EN, dated uses clustered from human judgements (Schlechtweg et al. 2021, 2024)
  licence: none stated in this copy
  archive: benchmarks/dwug-en.tar.zst
  url: https://github.com/jecGrimm/HLV_KG
  commit: 24d34e3b8c3caf50da7b838fa630da2ce0ba54e2
  include:
  - dwug_en/data/*/uses.csv
  - dwug_en/clusters/opt/*.csv
  - dwug_en/stats/opt/stats_groupings.csv
  files: 93
  bytes: 7103916
  digest: b69e9eb369b812b7f31d46830ece1c88eb15c49ffd59a7060c271596952e4288
nltk_data:
  what: The quick start's text and Senseval-2's sense labels, from NLTK's data
  licence: various; each corpus has its README in the package
  archive: quickstart/nltk_data.tar.zst
  package: conda-forge/linux-64::nltk_data ==2022.05.27
  include:
  - lib/nltk_data/corpora/brown/c[a-r][0-9][0-9]
  - lib/nltk_data/corpora/reuters/t*/*
  - lib/nltk_data/corpora/masc_tagged/*/*.txt
  - lib/nltk_data/corpora/abc/*.txt
  - lib/nltk_data/corpora/gutenberg/*.txt
  - lib/nltk_data/corpora/state_union/*.txt
  - lib/nltk_data/corpora/europarl_raw/english/*.en
  - lib/nltk_data/corpora/movie_reviews/*/*.txt
  - lib/nltk_data/corpora/senseval/*.pos
  files: 13779
  bytes: 68994058
  digest: 6771fdd3d0b78febefc7e263e5cea6ed6631361b7f32dda7927d1877c4f1d2b5
