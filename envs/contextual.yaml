channels:
  - conda-forge
dependencies:
  - python =3.12.15
  - chardet =7.4.3
  - fastcluster =1.3.0
  - libopenblas =0.3.34
  - numba =0.68.0
  - numpy =2.5.4
  - openpyxl =3.1.5
  - pandas =3.0.6
  - pyarrow-core =25.0.0
  - libparquet =25.0.0
  - libarrow-compute =25.0.0
  - scikit-learn =1.9.1
  - scipy =1.18.1
  - pytorch-cpu =2.13.0
  - transformers =5.17.0
