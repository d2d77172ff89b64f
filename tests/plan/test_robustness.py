from sensecomp.plan.run import plan_run


def test_each_variant_has_steps_of_its_own_and_shares_the_rest():
    step = plan_run({}, ["all", "robustness"]).find("judge_variants")
    keys = iter(score.key for score in step.upstream["scores"])
    variants = {v["variant"]: {next(keys) for _ in range(v["steps"])} for v in step.record["params"]["variants"]}
    default = variants.pop("default")
    assert len(default - {score.key for score in plan_run({}).find("collect").upstream["scores"]}) == 1, (
        "Table 1, less a row"
    )
    assert all(mine - default for mine in variants.values())
    assert [len(variants[name] - default) for name in ("logDice", "strongest edges only", "seed 1")] == [1, 1, 4]
    assert len({corpus.key for corpus in step.upstream["corpora"]}) == 6
