# The commit of each model on Hugging Face that is used unless the config gives a `revision`.
sentence-transformers/all-mpnet-base-v2: e8c3b32edf5434bc2275fc9bab85f82640a19130
distilbert/distilbert-base-uncased: 12040accade4e8a0f71eabdb258fecc2e7e948be
google-bert/bert-base-uncased: 86b5e0934494bd15c9632b12f734a8a67f723594
google-bert/bert-base-multilingual-cased: 3f076fdb1ab68d5b2880cb87a0886f315b8146f8
