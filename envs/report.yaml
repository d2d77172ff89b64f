channels:
  - conda-forge
dependencies:
  - python =3.14.8
  - jinja2 =3.1.6
  - markdown-it-py =4.2.0
  - matplotlib-base =3.11.2
  - numpy =2.5.5
  - pandas =3.0.6
  - scipy =1.18.1
