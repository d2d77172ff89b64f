from sensecomp.plan.run import plan_run


def test_each_variant_has_steps_of_its_own_and_shares_the_rest():
    def scored(choice, variant=None):
        rows = [row for row in (*choice.rows["scores"], *choice.rows["sense_scores"]) if row.get("variant") == variant]
        return {tuple(value for key, value in row.items() if key != "variant") for row in rows}

    plan = plan_run({}, ["all", "robustness"])
    choice = plan.choices[plan.own["robustness"]]
    variants = {row["variant"]: scored(choice, row["variant"]) for row in choice.rows["corpora"]}
    default = variants.pop("default")
    assert len(default - scored(plan.choices[plan.own["tables"]])) == 1, "Table 1, less a row"
    assert all(mine - default for mine in variants.values())
    assert [len(variants[name] - default) for name in ("logDice", "strongest edges only", "seed 1")] == [1, 1, 4]
    assert len({(row["text"], row["corpus"]) for row in choice.rows["corpora"]}) == 6


def test_a_sweep_serves_every_target():
    for targets in ([], ["all"], ["all", "tune", "robustness"]):
        plan = plan_run({"sweep": {"spaces.kartsaklis.window": [2, 5]}}, targets)
        assert len(plan.choices[plan.own["sweep"]].rows["scores"]) == 4
