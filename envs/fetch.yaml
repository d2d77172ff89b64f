channels:
  - conda-forge
dependencies:
  - python =3.12.15
  - git =2.56.0
  - py-rattler =0.26.0
  - zstandard =0.25.0
