"""A generated corpus in which `bank`, `bat` and `charge` each belong to two topics, with benchmarks to match."""

import itertools
import random

import yaml

TOPICS = {
    "river": ("bank", "water boat fish mud shore stream reed bridge valley flood", "cross follow reach", "wet muddy deep"),
    "money": ("bank", "loan money debt account profit investor fund payment market tax", "charge borrow earn", "rich costly fiscal"),
    "sport": ("bat", "ball player team coach stadium glove league umpire pitcher trophy", "throw kick defend", "athletic sporty quick"),
    "cave": ("bat", "cave wing insect moth darkness colony cavern predator tunnel mammal", "hunt avoid inhabit", "dark furry nocturnal"),
    "court": ("judge", "lawyer thief crime jury trial prison verdict witness robber murder", "charge accuse arrest", "guilty legal criminal"),
}  # fmt: skip
CONFIG = {
    "name": "planted",
    "corpus": {"paths": ["texts"]},
    "annotate": {"training_words": 20000, "shard_megabytes": 0.3},
    "inducers": {"graph": {"max_contexts": 300}, "hierarchical": {"max_contexts": 300}},
    "batches": 1,
    "benchmarks": {"compounds": {"path": "compounds.tsv"}, "verbs": {"path": "verbs.csv"}},
    "experiments": {
        "reddy-table3": {"dataset": "compounds"},
        "kartsaklis-table3": None,
        "kartsaklis-table4": {"dataset": "verbs"},
        "beyond": None,
    },
    "sense_experiments": {"kartsaklis-table1": None, "beyond": None},
    "examples": {"word": "bank-n", "compound": "water-n bank-n"},
    "evaluate": {"resamples": 500},
}


def nouns(topic):
    return TOPICS[topic][1].split()


def topic_of(sentence):
    words = set(sentence.rstrip(".").split())
    return max(TOPICS, key=lambda topic: len(words & set(nouns(topic))))


def sentence(topic, rng):
    shared, _, verbs, adjectives = TOPICS[topic]
    a, b, c, d = rng.sample(nouns(topic), 4)
    head = f"{rng.choice(['', '', nouns(topic)[0] + ' '])}{shared}" if rng.random() < 0.3 else d
    verb, adjective = rng.choice(verbs.split()), rng.choice(adjectives.split())
    return f"The {adjective} {a} will {verb} the {b} with the {c} near the {head}."


def write_project(folder):
    rng = random.Random(0)
    (folder / "texts").mkdir(parents=True)
    for number, topic in zip(range(100), itertools.cycle(TOPICS)):
        paragraphs = (" ".join(sentence(topic, rng) for _ in range(5)) for _ in range(16))
        (folder / f"texts/{number:03}.txt").write_text("\n\n".join(paragraphs))
    with (folder / "texts/000.txt").open("a") as file:
        file.write("\n\nThe <script>alert(1)</script> zebra will cross the water near the mud.\n")

    def table(name, separator, first, second, extra):
        rows = [("phrase1", "phrase2", "rater", "rating")]
        for (a, b), rater in itertools.product(itertools.product(TOPICS, repeat=2), "xy"):
            rows.append((first(a), second(b), rater, str((6 if a == b else 1) + rng.randrange(2))))
        (folder / name).write_text("".join(separator.join(row) + "\n" for row in [*rows, *extra]))

    table(
        "compounds.tsv",
        "\t",
        lambda topic: f"{nouns(topic)[0]}-n {TOPICS[topic][0]}-n",
        lambda topic: f"{nouns(topic)[1]}-n {nouns(topic)[2]}-n",
        [("unicorn-n water-n", "boat-n fish-n", "x", "6"), ("zebra-n water-n", "unicorn-n dragon-n", "x", "1")],
    )
    table(
        "verbs.csv",
        ",",
        lambda topic: f"{TOPICS[topic][2].split()[0]}-v {nouns(topic)[1]}-n",
        lambda topic: f"{TOPICS[topic][2].split()[1]}-v {nouns(topic)[2]}-n",
        [],
    )
    (folder / "config.yaml").write_text(yaml.safe_dump(CONFIG))
