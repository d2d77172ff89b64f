channels:
  - conda-forge
dependencies:
  - python =3.14.8
  - git =2.56.0
  - py-rattler =0.26.0
