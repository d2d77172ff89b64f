channels:
  - conda-forge
dependencies:
  - python =3.12.15
  - pytorch-cpu =2.13.0
  - transformers =4.57.6
  - sentence-transformers =5.3.0
