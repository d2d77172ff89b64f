import subprocess
import sys


def test_a_query_that_draws_a_tree_does_not_wait_for_pandas():
    code = "import sys, sensecomp.report.dendrogram; sys.exit('pandas' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
