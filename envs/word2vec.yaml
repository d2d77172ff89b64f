channels:
  - conda-forge
dependencies:
  - python =3.12.15
  - gensim =4.4.0
  - libopenblas =0.3.34
  - numba =0.68.0
  - numpy =2.5.4
  - pyarrow-core =25.0.0
  - libparquet =25.0.0
  - libarrow-compute =25.0.0
  - scipy =1.18.1
