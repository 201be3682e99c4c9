"""From a classifier's tags to spans, for any fast tokenizer, and IO, BIO, IOE, BIOES, BILUO or BMES tags."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Window = Mapping[str, list[int]]
# For each token of a window, the probability of each label.
Classifier = Callable[[Window], Sequence[Sequence[float]]]

AGGREGATIONS = ("simple", "first", "average", "max")
FOLLOWS = re.compile(r"(?:[,;:]|[\d)]\.)$")
OPENING, CLOSING = ("B", "S", "U"), ("E", "L", "S", "U")


@dataclass(frozen=True)
class Tag:
    prefix: str
    type: str | None


@dataclass
class Token:
    start: int
    end: int
    probabilities: Sequence[float]

    @property
    def best(self) -> int:
        return max(range(len(self.probabilities)), key=self.probabilities.__getitem__)


def read_tags(labels: Sequence[str]) -> list[Tag]:
    # Among bare labels, the E of E_MAIL is no prefix.
    has_prefixes = any(re.match(r"[BI][-_]", label) for label in labels)
    tags = []
    for label in labels:
        found = re.fullmatch(r"([BIESLUM])[-_](.+)", label) if has_prefixes else None
        tags.append(Tag(found[1], found[2]) if found else Tag("I", None if label == "O" else label))
    return tags


def tag_tokens(
    text: str, tokenizer: Any, classify: Classifier, tags: Sequence[Tag], length: int
) -> list[Token]:
    """Reads a long text in windows of this many tokens, which overlap by a quarter."""
    overlap = length // 4
    windows = tokenizer(
        text,
        max_length=length,
        stride=overlap,
        truncation=True,
        return_overflowing_tokens=True,
        return_offsets_mapping=True,
    )
    names = [name for name in tokenizer.model_input_names if name in windows]
    tokens: list[Token] = []
    for index, offsets in enumerate(windows["offset_mapping"]):
        rows = classify({name: windows[name][index] for name in names})
        read = []
        for (start, end), row, sequence in zip(offsets, rows, windows.sequence_ids(index), strict=True):
            # SentencePiece counts the space before a word as part of it.
            piece = text[start:end]
            first = end - len(piece.lstrip())
            if sequence is not None:
                read.append(Token(first, first + len(piece.strip()), row))
        shared = min(overlap, len(tokens))
        for at, token in enumerate(read[:shared]):
            # A find in either window stands. Of two finds, the one with more context does.
            is_better = at >= shared // 2 or tags[tokens[at - shared].best].type is None
            if is_better and tags[token.best].type is not None:
                tokens[at - shared] = token
        tokens.extend(read[shared:])
    return tokens


def is_of_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNM"


def goes_on(word: list[Token], token: Token, text: str, tags: Sequence[Tag], aggregation: str) -> bool:
    """A word is a run of letters and digits in the text, whatever the tokenizer takes for one."""
    end = word[-1].end
    if token.start < end:
        # A tokenizer of bytes may cut one character in two.
        return True
    if aggregation == "simple" or token.start > end or not all(map(is_of_a_word, text[end - 1 : end + 1])):
        return False
    opens_value = tags[word[0].best].type is None and tags[token.best].prefix in OPENING
    return not (opens_value and text[end - 1].isdigit() != text[end].isdigit())


def label_of(word: list[Token], aggregation: str) -> Token:
    if aggregation == "max":
        return max(word, key=lambda token: max(token.probabilities))
    if aggregation == "average":
        columns = zip(*(token.probabilities for token in word), strict=True)
        return Token(word[0].start, word[-1].end, [sum(column) / len(word) for column in columns])
    return word[0]


def trimmed(text: str, first: Token, last: Token) -> dict[str, object]:
    """A token such as "11)," holds the end of a value and what follows it. Only such tokens are cut."""
    start, end = first.start, last.end
    while True:
        value = text[start:end]
        surplus = value.count("(") - value.count(")")
        is_wrapped = re.fullmatch(r"\([^()]*\)", value)
        if start + 1 < first.end and value[0] == "(" and (surplus > 0 or is_wrapped):
            start += 1
        elif end - 1 > max(last.start, start) and (value[-1] == ")" and surplus < 0 or FOLLOWS.search(value)):
            end -= 1
        else:
            return {"start": start, "end": end}


def find_spans(
    text: str, tokens: Sequence[Token], tags: Sequence[Tag], aggregation: str
) -> list[dict[str, object]]:
    words: list[list[Token]] = []
    # A tag that opens a value may fall on the blank before it.
    opened_by_blank: set[int] = set()
    for token in tokens:
        if token.start == token.end:
            if tags[token.best].prefix in OPENING:
                opened_by_blank.add(len(words))
        elif words and goes_on(words[-1], token, text, tags, aggregation):
            words[-1].append(token)
        else:
            words.append([token])

    found: list[tuple[str, list[Token], list[float]]] = []
    open_type = None
    for index, word in enumerate(words):
        chosen = label_of(word, aggregation)
        kind = tags[chosen.best].type
        if kind is not None:
            first = tags[word[0].best]
            opens = first.type == kind and first.prefix in OPENING
            if opens or kind != open_type or index in opened_by_blank:
                found.append((kind, [], []))
            found[-1][1].extend(word)
            found[-1][2].append(chosen.probabilities[chosen.best])
        open_type = None if tags[word[-1].best].prefix in CLOSING else kind
    return [
        {**trimmed(text, run[0], run[-1]), "type": kind, "score": round(sum(scores) / len(scores), 4)}
        for kind, run, scores in found
    ]
