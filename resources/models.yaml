# The commit of each model on Hugging Face that is used unless the config gives a `revision`.
sentence-transformers/all-mpnet-base-v2: e8c3b32edf5434bc2275fc9bab85f82640a19130
