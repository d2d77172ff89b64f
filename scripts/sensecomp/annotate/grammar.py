"""What the reader of typed phrases knows of a language: the role that each word plays, and which roles follow which."""

from collections import Counter
from functools import cached_property
from itertools import pairwise

from sensecomp.corpus import Corpus

START, END = "start", "end"
SLIPS = 4  # uses of a lemma that may be only the lemmatiser's mistakes
SAMPLE = 50_000  # words from which another language's order is learnt

# Each language is known by the lemma of its definite article.
ARTICLES = {
    "the-x": "the a an",
    "der-x": "der die das den dem des ein eine einen einem einer eines",
    "le-x": "le la les l' un une",
    "el-x": "el la los las un una unos unas",
}
ARTICLE_SHARE = 0.02  # of a corpus's words, at least

POSSESSIVES = "my your his her its our their"
DEMONSTRATIVES = "this that these those"
FUNCTION_WORDS = {
    "article": f"the a an no every {POSSESSIVES}",
    "det": f"some any each all both another either neither whose which what {DEMONSTRATIVES}",
    "to": "to",
    "modal": "can could may might must shall should will would 'll 'd ca wo",
    "do": "do does did",
    "be": "be am is are was were been being 'm 're 's",
    "have": "have has had having 've",
    "subject": "i he she we they who",
    "pronoun": "you it me him us them myself yourself himself herself itself ourselves themselves someone something "
    "anyone anything everyone everything nobody nothing",
    "link": "of in on at by for from with without into onto about above across after against along among around "
    "before behind below beneath beside between beyond despite during except like near over since than through "
    "toward towards under until upon via within up down out off and or nor but as",
    "degree": "very too so quite rather more most",
    "not": "not n't nt also",
}
ROLES = {form: role for role, forms in FUNCTION_WORDS.items() for form in forms.split()}
# Whatever slips the tagger made on them
ALWAYS_FUNCTION_WORDS = set(f"the a an no not n't nt 's too so you me him them {POSSESSIVES}".split())
NOUNS_TOO = {"a", "i", "it", "us", "who", "being"}  # as in `vitamin a`, `US army` and `human being`

# Irregular verbs, each with its past forms. Those that are also words in their own right, like `saw`, are not here.
IRREGULAR = """
arise arose arisen, awake awoke awoken, bear born borne, beat beaten, become became, begin began begun, bid bade,
bite bitten, bleed bled, blow blew blown, break broke, breed bred, bring brought, build built, buy bought, catch caught,
choose chose chosen, cling clung, come came, creep crept, deal dealt, dig dug, draw drew drawn, dream dreamt,
drink drank, drive drove driven, dwell dwelt, eat ate eaten, feed fed, fight fought, flee fled, fling flung,
fly flew flown, forbid forbade, foresee foresaw, forget forgot, forgive forgave forgiven, forsake forsook, freeze froze,
get got gotten, give gave, go went, grow grew grown, hang hung, hear heard, hide hid, hold held, keep kept, kneel knelt,
know knew, lay laid, lead led, lean leant, leap leapt, learn learnt, lend lent, lie lain, light lit, make made,
mean meant, meet met, mislead misled, mistake mistook, overcome overcame, overtake overtook, overthrow overthrew,
pay paid, ride rode ridden, ring rang, rise risen, run ran, say said, see seen, seek sought, sell sold, send sent,
sew sewn, shake shook shaken, shine shone, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat,
slay slain, sleep slept, slide slid, sling slung, slink slunk, smite smote, sow sown, speed sped, spend spent,
spill spilt, spin spun, spring sprang sprung, stand stood, sting stung, stink stank stunk, stride strode, strike struck,
string strung, strive strove, swear swore, sweep swept, swim swam swum, swing swung, take took taken, teach taught,
tear tore, tell told, throw threw thrown, tread trod, understand understood, undertake undertook, wake woke woken,
wear wore, weave wove, weep wept, win won, withdraw withdrew, withstand withstood, wring wrung, write wrote
"""
PASTS = {form: f"{verb}-v" for verb, *forms in map(str.split, IRREGULAR.split(",")) for form in forms}
# Past forms that are other words too. A tagger may have met them too seldom as verbs to learn their lemmas.
ALSO_IRREGULAR = """
bear bore, bind bound, bite bit, cleave cleft, dive dove, fall fell, feel felt, find found, grind ground, heave hove,
leave left, lie lay, lose lost, mow mown, rise rose, see saw, shear shorn, shoot shot, slay slew, smell smelt,
speak spoke, spell spelt, spit spat, spoil spoilt, steal stole, stick stuck, think thought, tread trodden, wind wound
"""
POSSIBLE_PASTS = {form: f"{verb}-v" for verb, form in map(str.split, ALSO_IRREGULAR.split(","))}

# How readily the role of a row is followed by that of a column, in a short English phrase, out of 100.
# `nouns`, `verbs`, `verbed` and `verbing` are inflected forms. `other` is any other function word, such as a number.
# The figures are estimates, adjusted on the development phrases of bench/typed_phrases.py.
ORDER = """
        noun nouns verb verbs verbed verbing adj adv article det  to modal  do  be have not subject pronoun link degree other end
start    100   100  100    30     50      70 100  50     100 100 100    50  50  50   50  30     100     100   10    100   100   1
noun      45    50   90    70     50       5   3  10    0.03 0.3  30   100 100 100  100  10       3     0.3  100      5    20 100
nouns      5     5  100     3    100      20   3  10     0.1 0.3  30   100 100 100  100  10       3     0.3  100      5    20 100
verb      70    70    1     1      2      10  40  50     100 100 100     1   1   1    1  10       3     100  100     50    50  50
verbs     70    70    1     1      2      10  40  50     100 100 100     1   1   1    1  10       3     100  100     50    50  60
verbed    50    50    1     1      2      10  40  50     100 100 100     1   1   1    1  10       3     100  100     50    50  50
verbing   50    50    1     1      2       2  40  50     100 100 100     1   1   1    1  10       3     100  100     50    50  20
adj      100   100    1     1      2       2  20   2    0.03 0.3  50     1   1   1    1  10       1     0.3   50      2    10  10
adv        2     2   50    50    100      50 100  20      10  10  20    10  10  10   10  10      10       5   50     10    20  20
article  100   100 0.01  0.01      5       5 100  10     0.1 0.1   1   0.1 0.1 0.1  0.1  10     0.1     0.1    1     50    50   5
det      100   100    5    20     20       5 100  10      20   5   5    50  50  50   50  10      20      20   20     20    50  30
to         8     8  100     1      1       5  10  10      50  50   1     5   5 100  100  10       1      50    2     10    20   3
modal    0.3   0.3  100     1      1       2 0.3  10      10  10   2     5   5 100  100 100      30      30    2      5     5   2
do        30    30  100     1      1       2  20  10     100 100   2     5   5 100  100 100      30      30    2      5     5   2
be        20    20    1     1    100     100  50  50     100 100  30     1   1  30    5 100      20      30  100    100    50  20
have      50    50    2     1    100       2  50  50     100 100  50     1   1 100   30 100      20      50   10     50    50  10
not        3     3  100    10    100     100 100  30      50  50  50     5   5 100  100  10      30      30   30     50     5  10
subject    1     1  100   100    100       2   1  30       1   5   1   100 100 100  100  10       1       1   10     10    10  10
pronoun   10    10   50   100    100      10  20  30      30  30  30   100 100 100  100  10       1      10   50     20    20 100
link     100   100   10     5     10      50 100  20     100 100  10     5   5   5    5  10      20     100   10     50   100  30
degree    10    10    2     2     20       5 100 100      10   5   5     2   2   2    2  10       2       2   20     30    20  10
other    100   100   20    20     30      20 100  30      30  30  30    30  30  30   30  10      30      30   50     30    50  50
"""  # noqa: E501
CLASS_ROLES = {"n": "noun", "v": "verb", "j": "adj", "r": "adv", "x": "other"}


def grammar_of(corpus: Corpus) -> "Grammar":
    vocabulary = corpus.vocabulary
    article = max(ARTICLES, key=vocabulary.count)
    if vocabulary.count(article) < ARTICLE_SHARE * vocabulary.counts.sum():
        return Grammar(corpus, articles="")
    return English(corpus, ARTICLES[article]) if article == "the-x" else Grammar(corpus, ARTICLES[article])


class Grammar:
    """Of any language. A content word's role is its class, a function word is its own, and the corpus orders them."""

    def __init__(self, corpus: Corpus, articles: str) -> None:
        self.corpus, self.articles = corpus, set(articles.split())

    def is_listed(self, form: str) -> bool:
        """Whether it is a function word even if the corpus lacks it."""
        return form in self.articles

    def is_never_content(self, form: str) -> bool:
        return form in self.articles

    def may_be_inflected(self, form: str, count: int) -> bool:
        """Of a rare form, which the corpus has so many times as a lemma."""
        return count <= SLIPS

    def verb_of(self, form: str) -> str:
        """The verb of an irregular form that can be no other word, or else nothing."""
        return ""

    def possible_verb_of(self, form: str) -> str:
        """The verb of an irregular form that is another word too, or else nothing."""
        return ""

    def may_be_noun(self, form: str) -> bool:
        """Of a function word."""
        return True

    def role(self, form: str, name: str, is_content: bool, is_first: bool) -> str:
        return name[-1] if is_content else name

    def follows(self, first: str, second: str) -> float:
        """How much more often than by chance the second role comes next."""
        if first == START or second == END:  # a phrase need not start or end as a sentence does
            return 1
        roles, pairs = self._sample
        return (pairs[first, second] + 1) / (roles[first] * roles[second] / roles.total() + 1)

    def is_harmless(self, form: str, later_classes: str) -> bool:
        """Whether a phrase means much the same without this function word, given the content words after it."""
        return form in self.articles and bool(later_classes)

    @cached_property
    def _sample(self) -> tuple[Counter[str], Counter[tuple[str, str]]]:
        vocabulary = self.corpus.vocabulary
        words = next(shard.words for shard in self.corpus.shards if len(shard.words))[:SAMPLE]
        names = vocabulary.names.take(words).to_pylist()
        roles = [self.role("", name, word < vocabulary.content_words, False) for name, word in zip(names, words)]
        return Counter(roles), Counter(pairwise(roles))


class English(Grammar):
    def is_listed(self, form: str) -> bool:
        return form in ROLES

    def is_never_content(self, form: str) -> bool:
        return form in ALWAYS_FUNCTION_WORDS

    def may_be_inflected(self, form: str, count: int) -> bool:
        return not count or (form.endswith(("s", "ed", "ing")) and not form.endswith(("ss", "us", "is")))

    def verb_of(self, form: str) -> str:
        return PASTS.get(form, "")

    def possible_verb_of(self, form: str) -> str:
        return POSSIBLE_PASTS.get(form, "")

    def may_be_noun(self, form: str) -> bool:
        return form in NOUNS_TOO or ROLES.get(form) in ("modal", "link", None)

    def role(self, form: str, name: str, is_content: bool, is_first: bool) -> str:
        if not is_content and is_first and form == "to":  # it marks an infinitive
            return "modal"
        if not is_content:
            return ROLES.get(form, "other")
        role = CLASS_ROLES[name[-1]]
        if form in (name, name[:-2]) or role not in ("noun", "verb"):
            return role
        if role == "noun":
            return "nouns"
        return "verbing" if form.endswith("ing") else "verbs" if form.endswith("s") else "verbed"

    def follows(self, first: str, second: str) -> float:
        return self._order[first, second]

    def is_harmless(self, form: str, later_classes: str) -> bool:
        role = ROLES.get(form)
        if role in ("to", "do", "have") or form in ("will", "'ll"):  # not in `go to school` or `have a bath`
            return later_classes.lstrip("r").startswith("v")
        if role == "be" or form in f"{POSSESSIVES} {DEMONSTRATIVES}".split():
            return bool(later_classes)
        return super().is_harmless(form, later_classes)

    @cached_property
    def _order(self) -> dict[tuple[str, str], float]:
        columns, *rows = map(str.split, ORDER.strip().splitlines())
        return {
            (row[0], column): float(cell) / 100 for row in rows for column, cell in zip(columns, row[1:], strict=True)
        }
