# The commit of each model on Hugging Face that is used unless the config gives a `revision`.
sentence-transformers/all-mpnet-base-v2: e8c3b32edf5434bc2275fc9bab85f82640a19130
distilbert/distilbert-base-uncased: 12040accade4e8a0f71eabdb258fecc2e7e948be
google-bert/bert-base-uncased: 86b5e0934494bd15c9632b12f734a8a67f723594
distilbert/distilbert-base-multilingual-cased: 45c032ab32cc946ad88a166f7cb282f58c753c2e
