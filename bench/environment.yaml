channels:
  - conda-forge
dependencies:
  - python =3.12.15
  - fastcluster =1.3.0
  - libopenblas =0.3.34
  - lxml =6.1.3
  - numba =0.68.0
  - numpy =2.5.4
  - pyarrow-core =25.0.0
  - libparquet =25.0.0
  - libarrow-compute =25.0.0
  - scipy =1.18.1
  - spacy =3.8.16
  - spacy-model-en_core_web_sm =3.8.0
  - thinc =8.3.13
  - pip
  - pip:
      - chinese-whispers==0.9.0
      - hyperhyper==0.3.0
