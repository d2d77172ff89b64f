from report.test_reference import REFERENCE
from sensecomp.report.publish import GENERATED, with_results
from workflow import ROOT


def test_the_readme_has_not_drifted():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert len(GENERATED.findall(readme)) == 2
    assert with_results(readme, REFERENCE) == readme, "run `make reference`"
