channels:
  - conda-forge
dependencies:
  - python =3.12.15
  - pytorch-cpu =2.14.1
  - sentence-transformers =5.3.0
