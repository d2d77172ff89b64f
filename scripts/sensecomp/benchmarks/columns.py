"""Which columns of a table hold its phrases, their classes, the rating and the rater."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sensecomp.benchmarks.layout import find_table, is_numeric, is_words, named_pairs
from sensecomp.errors import InputError
from sensecomp.files.sheets import Sheet, name_of
from sensecomp.store.names import lower_case, with_classes

ROLES = ("phrase1", "phrase2", "class", "class1", "class2", "rating", "rater")
RATING = re.compile(r"rating|score|similarity|relatedness|judge?ment|human|gold|simlex|^(sim|mean|average|avg)$")
REVERSED = re.compile(r"dissim|unrelated|distance|dist$|difference")  # higher means less alike
SPREAD = re.compile(r"^(sd|std|var|num)|(sd|std|dev|deviation|variance|count)$")  # as in SimLex-999's `SD(SimLex)`
RATER = re.compile(r"(rater|participant|annotator|judge|worker)(id)?")
CLASS = re.compile(r"(?:word|phrase|w)?([12]?)([ux]?pos(?:tag)?|partofspeech|wordclass|class|tag|category)([12]?)")
VAGUE = ("class", "tag", "category")  # names of a column of classes only if that is all it holds
CLASS_NAMES = {
    "n": "n noun nouns nn nns nnp nnps propn subst",
    "v": "v verb verbs vb vbd vbg vbn vbp vbz vv",
    "j": "a j adj adjective adjectives jj jjr jjs",
    "r": "r adv adverb adverbs rb rbr rbs",
    "x": "x det dt adp prep in pron part aux num",
    "jn": "an",
    "vn": "vo vn",
    "nv": "sv nv",
    "nvn": "svo",
}
LETTERS = {name: letters for letters, names in CLASS_NAMES.items() for name in names.split()}

Choices = Mapping[str, str | int | None]  # by role: a column's name or its number from 1, or `none`


class Pair(NamedTuple):
    place: str
    phrase1: str  # each with the classes that the table gives it
    phrase2: str
    rating: str
    rater: str


class PairTable:
    """A sheet, and in `columns` the index of the column that has each role. `source` names it in messages."""

    def __init__(self, sheet: Sheet, source: str, chosen: Choices | None = None, passed_over: int = 0) -> None:
        self.sheet, self.source, self.passed_over = sheet, source, passed_over
        self._names, self._texts = sheet.names, [sheet.texts(i) for i in range(len(sheet.header))]
        self._chosen = {role: self._find(role, choice) for role, choice in (chosen or {}).items()}
        self.columns = {role: i for role, i in self._chosen.items() if i is not None}
        if len({*self.columns.values()}) < len(self.columns):
            raise InputError(f"One column of {source} is chosen for two roles. Choose a column for each.")
        raters = [i for i in self._free() if RATER.fullmatch(self._names[i])]
        self._take("rater", [i for i in raters if self._names[i] == "rater"] or raters)
        self._take_phrases()
        self._take_classes()

    @classmethod
    def read(cls, path: Path, chosen: Choices | None = None) -> "PairTable":
        names = [name_of(choice) for choice in (chosen or {}).values() if not _is_none(choice)]
        layout = find_table(path, [name for name in names if not re.fullmatch(r"(column)?\d*", name)])
        return cls(layout.sheet, str(path), chosen, layout.passed_over)

    def take_rating(self) -> None:
        """Only a benchmark needs one."""
        candidates = self._ratings()
        if "rating" not in self.columns and not candidates:
            raise self._unclear("no column of ratings", "rating", self._free())
        if "rating" not in self._chosen and len(candidates) == 1 and REVERSED.search(self._names[candidates[0]]):
            problem = "a column that seems to rise as phrases differ, which would reverse the sign of every score"
            raise self._unclear(problem, "rating", candidates)
        self._take("rating", candidates)
        if "rating" not in self.columns:
            raise InputError(f"A benchmark needs ratings. Choose their column in {self.source}.")

    def header(self) -> list[str]:
        """The file's own, or else names for its columns that will be understood when they are read again."""
        if any(self.sheet.header):
            return list(self.sheet.header)
        roles = {i: role for role, i in self.columns.items()}
        if "rating" not in self.columns and len(ratings := self._ratings()) == 1:
            roles[ratings[0]] = "rating"
        return [roles.get(i, f"column {i + 1}") for i in range(len(self._names))]

    def summary(self) -> str:
        taken = [f"{role} from {self._label(self.columns[role])}" for role in ROLES if role in self.columns]
        summary = f"Took {', '.join(taken)}."
        if self.passed_over:
            summary += f" Lines passed over as titles or comments: {self.passed_over}."
        return summary

    def pairs(self) -> Iterator[Pair]:
        for i, row in enumerate(self.sheet.rows):
            cells = dict.fromkeys(ROLES, "") | {role: self._texts[column][i] for role, column in self.columns.items()}
            first, second = lower_case(cells["phrase1"]), lower_case(cells["phrase2"])
            shared, own1, own2 = (self._classes(cells[role], row.place) for role in ("class", "class1", "class2"))
            classes1, classes2 = _share_out(shared, first, second)
            first, second = with_classes(first, own1 or classes1), with_classes(second, own2 or classes2)
            yield Pair(row.place, first, second, cells["rating"], cells["rater"].lower())

    def _find(self, role: str, choice: str | int | None) -> int | None:
        if role not in ROLES:
            raise InputError(f"No column can have the role {role!r}. Choose from {', '.join(ROLES)}.")
        if _is_none(choice):
            return None
        name = name_of(choice)
        if name and self._names.count(name) == 1:
            return self._names.index(name)
        number = name.removeprefix("column")
        if number.isdecimal() and 1 <= int(number) <= len(self._names):
            return int(number) - 1
        problem = f"two columns called {choice}" if name in self._names else f"no column {choice}"
        raise self._unclear(problem, role, range(len(self._names)))

    def _free(self) -> list[int]:
        """The columns with no role yet, less those that `compare --pairs` added, which are no one's judgement."""
        ours = range(0)
        if "words1" in self._names and "rarestcount" in self._names:
            ours = range(self._names.index("words1") - 1, self._names.index("rarestcount") + 2)  # similarity to status
        return [i for i in range(len(self._names)) if i not in ours and i not in self.columns.values()]

    def _take(self, role: str, candidates: Sequence[int]) -> None:
        if role in self._chosen or not candidates:
            return
        if len(candidates) > 1:
            raise self._unclear(f"several columns that could be the {role}", role, candidates)
        self.columns[role] = candidates[0]

    def _take_phrases(self) -> None:
        roles = [role for role in ("phrase1", "phrase2") if role not in self.columns]
        for role in roles:
            if self._names.count(role) > 1:
                raise self._unclear(f"two columns called {role}", role, range(len(self._names)))
        candidates = [i for i in self._phrases() if i not in self.columns.values()]
        if roles and len(candidates) != len(roles):
            problem = "several columns that could be the phrases" if candidates[1:] else "no two columns of phrases"
            raise self._unclear(problem, roles[0], candidates or self._free(), also=roles[1:])
        self.columns |= dict(zip(roles, candidates))

    def _phrases(self) -> list[int]:
        named = named_pairs(self._names)
        if named and self._names[named[0][0]] == "phrase1":
            return list(named[0])
        if named:  # `word3` would show that a phrase is spread over columns
            stems = {self._names[first][:-1] for first, _ in named}
            more = [i for i, name in enumerate(self._names) if name[:-1] in stems and name[-1] in "345"]
            return [i for pair in named for i in pair] + more
        words = [i for i in self._free() if any(map(is_words, self._texts[i])) and not is_numeric(self._texts[i])]
        if len(words) > 2 or len(self.sheet.rows) > 3:  # classes and other codes
            words = [i for i in words if not all(len(text) < 2 or _letters(text) for text in self._texts[i])]
        if len(words) > 2:  # what follows the numbers is a remark, such as SimVerb's relation
            numbers = [i for i in range(words[1], len(self._names)) if is_numeric(self._texts[i])]
            words = [i for i in words if not numbers or i < numbers[0]]
        return words

    def _take_classes(self) -> None:
        if {"class", "class1", "class2"} & {*self._chosen}:
            return
        filled = {i: list(filter(None, self._texts[i])) for i in self._free()}
        pure = [i for i, texts in filled.items() if texts and all(map(_letters, texts))]
        found: dict[str, list[int]] = {"class": [], "class1": [], "class2": []}
        if not any(self._names):
            found = {"class1": pure[:1], "class2": pure[1:]} if len(pure) == 2 else {"class": pure}
        for i, texts in filled.items():
            match = CLASS.fullmatch(self._names[i])
            if match and (i in pure or (texts and match[2] not in VAGUE and not is_numeric(texts))):
                found["class" + (match[1] or match[3])].append(i)
        for role, candidates in found.items():
            self._take(role, candidates)

    def _ratings(self) -> list[int]:
        free = self._free()
        if exact := [i for i in range(len(self._names)) if self._names[i] == "rating"]:
            return exact
        numeric = [i for i in free if is_numeric(self._texts[i])]
        usable = [i for i in free if i in numeric or not any(map(is_words, self._texts[i]))]
        named = [i for i in usable if RATING.search(self._names[i]) and not SPREAD.search(self._names[i])]
        if named := [i for i in named if not REVERSED.search(self._names[i])]:
            return named
        numeric = [i for i in numeric if not re.fullmatch(r"(pair|item|row)?(id|no|number)|index", self._names[i])]
        # Numbers that count the rows, before the phrases, are no ratings.
        return [i for i in numeric if not (i < self.columns["phrase1"] and _counts_rows(self._texts[i]))]

    def _classes(self, cell: str, place: str) -> str:
        if not cell:
            return ""
        if not _letters(cell):
            raise InputError(
                f"{place}: {cell!r} is not a word class, such as N, V, A or ADV. Mend it, "
                f"or leave the classes out with {_option('class', 'none')}."
            )
        return _letters(cell)

    def _label(self, column: int) -> str:
        name = self.sheet.header[column]
        return f"'{name}'" if name and self._names.count(self._names[column]) == 1 else f"column {column + 1}"

    def _unclear(self, problem: str, role: str, candidates: Sequence[int], also: Sequence[str] = ()) -> InputError:
        listed = [f"{self._label(i)} ({next(filter(None, self._texts[i]), 'empty')[:20]}, …)" for i in candidates]
        advice = f"Choose by name or number with {_option(role, 'COLUMN')}"
        advice += "".join(f", and likewise {other}" for other in also)
        return InputError(f"{self.source} has {problem}. The candidates are {', '.join(listed) or 'none'}. {advice}.")


def _option(role: str, value: str) -> str:
    return (
        f'--column {role}={value} (in Python, columns={{"{role}": "{value}"}}; '
        f"in the config, benchmarks.NAME.columns.{role})"
    )


def _is_none(choice: str | int | None) -> bool:
    return str(choice).lower() == "none"


def _letters(cell: str) -> str:
    """`jn` for `ADJ+NOUN`, and nothing for a cell that isn't classes."""
    parts = re.findall(r"\w+", cell.lower().replace("_", " "))
    return "".join(LETTERS[part] for part in parts) if {*parts} <= {*LETTERS} else ""


def _share_out(classes: str, first: str, second: str) -> tuple[str, str]:
    """One cell's classes, for each phrase. `N-V` beside two single words gives one to each."""
    lengths = len(first.split()), len(second.split())
    if len(classes) == 2 and lengths == (1, 1):
        return classes[0], classes[1]
    return (classes if lengths[0] >= len(classes) else ""), (classes if lengths[1] >= len(classes) else "")


def _counts_rows(texts: Sequence[str]) -> bool:
    return any(list(texts) == [str(first + i) for i in range(len(texts))] for first in (0, 1))
