"""Understands a rank or a card however it was typed. Each reader returns all that the text could mean."""

import re
import unicodedata
from functools import lru_cache

from bot.engine.cards import Card
from bot.engine.decks import Deck
from bot.language.catalogue import Language

_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_APOSTROPHES = "'’‘`´ʼ"


def tokens(words: Language, text: str) -> list[str]:
    """Returns lower-case words, without accents, punctuation or a suggestion's note in brackets."""
    text = re.sub(r"(?<=\S)\s+\([^()]*\)\s*$", "", text).replace("🔟", "10").replace("❤", "♥")
    text = text.replace("🃏", f" {words.vocabulary('read.joker')[0]} ")
    text = re.sub(rf"[{_APOSTROPHES}]s\b", "'s", text.casefold())
    found = re.findall(r"(?:(?<!\S)-(?=\d))?[^\W_]+(?:'s)?|[♠-♧]", unaccented(text))
    return [word for word in found if word not in spellings_of(words, "read.filler")]


@lru_cache(4096)
def unaccented(text: str) -> str:
    """Returns text in lower case, as a keyboard without these letters would have it."""
    spelt = unicodedata.normalize("NFKD", text.casefold()).translate(_LETTERS)
    return "".join(char for char in spelt if unicodedata.category(char)[0] != "M")


@lru_cache(2048)
def spellings_of(words: Language, key: str) -> dict[str, int]:
    """Maps each word of a list's entries, as it may be typed, to its entry's position."""
    return {
        unaccented(spelling): number
        for number, entry in enumerate(words.vocabulary(key))
        for word in entry.casefold().split()
        for spelling in (word, word.translate(_UMLAUTS))
    }


def _rank(words: Language, word: str, key: str) -> int | None:
    spellings = spellings_of(words, key)
    stems = (word, word.removesuffix("'s"), word.removesuffix("s"))
    return next((spellings[stem] for stem in stems if stem in spellings), None)


def _without_article(words: Language, typed: list[str]) -> list[str]:
    return typed[1:] if len(typed) > 1 and typed[0] in spellings_of(words, "read.articles") else typed


@lru_cache(1024)
def read_rank(words: Language, text: str, key: str) -> list[int]:
    typed = _without_article(words, tokens(words, _without_question(text, words.entries["family.ask"])))
    rank = _rank(words, typed[0], key) if len(typed) == 1 else None
    return [] if rank is None else [rank]


def read_playing_card(words: Language, text: str) -> list[Card]:
    ranks, suits = spellings_of(words, "read.ranks"), spellings_of(words, "read.suits")
    typed = tokens(words, _without_question(text, words.entries["family.ask"]))
    for attempt in (typed, _without_article(words, typed)):
        if len(attempt) == 1 and (word := attempt[0]) not in ranks and word not in suits:
            # As in "10s", "Herzbube" or "KaD". "10s" is the ten of spades, where "tens" is a rank.
            parts = [(word[:cut], word[cut:]) for cut in range(1, len(word))]
            pairs = [(rank, suit) for each in parts for rank, suit in (each, each[::-1]) if rank in ranks]
            whole = {ranks[rank] * 4 + suit for rank, name in pairs for suit in _suits(words, name)}
            if whole and (len(word) <= 3 or _rank(words, word, "read.ranks") is None):
                return sorted(whole)
        if len(attempt) == 2:
            for rank_word, suit_word in (attempt, attempt[::-1]):
                rank, found = _rank(words, rank_word, "read.ranks"), _suits(words, suit_word)
                if rank is not None and found:
                    return [rank * 4 + suit for suit in found]
    if len(typed) == 1 and typed[0] in suits:
        return list(range(suits[typed[0]], 52, 4))
    return [rank * 4 + suit for rank in read_rank(words, text, "read.ranks") for suit in range(4)]


def _suits(words: Language, name: str) -> list[int]:
    """The start of a short form means each suit that begins so, as K does both Kreuz and Karo."""
    spellings, entries = spellings_of(words, "read.suits"), words.vocabulary("read.suits")
    begun = [suit for suit, entry in enumerate(entries) if unaccented(entry.split()[0]).startswith(name)]
    return [spellings[name]] if name in spellings else begun


def read_joker(words: Language, text: str) -> list[int]:
    """Reads the red joker as 0 and the black one as 1."""
    typed, colours = tokens(words, text), spellings_of(words, "read.joker_colours")
    if not set(typed).intersection(spellings_of(words, "read.joker")):
        return []
    return [colours[word] for word in typed if word in colours][:1] or [0, 1]


def _stems(words: Language, text: str) -> frozenset[str]:
    """Each of a family's members has several names, all taken as the first."""
    found = (word.removesuffix("'s") for word in tokens(words, text))
    groups, spellings = words.vocabulary("read.members"), spellings_of(words, "read.members")
    stems = (unaccented(groups[spellings[word]].split()[0]) if word in spellings else word for word in found)
    return frozenset(re.sub(r"(?<=[aou])e", "", stem) for stem in stems)  # Baecker is Bäcker


def _best(words: Language, text: str, names: list[list[str]]) -> list[int]:
    """Picks what the text names. Each thing has several names, and a whole name beats a part of one."""
    for whole in (0, 1):
        exact = [index for index, own in enumerate(names) if text.strip() in own[whole : whole + 1]]
        if exact:
            return exact
    typed = _stems(words, text)
    stems = [[_stems(words, name) for name in own] for own in names]
    if exact := [index for index, own in enumerate(stems) if typed and typed in own]:
        return exact

    def fits(word: str, known: frozenset[str]) -> bool:
        return any(other.startswith(word) or other + "s" == word for other in known)

    known = [frozenset().union(*own) for own in stems]
    return [index for index, own in enumerate(known) if typed and all(fits(word, own) for word in typed)]


def _without_question(text: str, question: str) -> str:
    """Somebody may type the whole of what the bot would say."""
    before, _, after = re.sub(r"{\w+}", "{}", question).partition("{}")
    pattern = rf"\s*{re.escape(before.strip())}\s*(.+?)\s*{re.escape(after.strip(' ?'))}[\s?]*"
    typed = re.sub(f"[{_APOSTROPHES}]", "'", text).strip('“”„«»" \u00a0')
    found = re.fullmatch(pattern, typed, re.IGNORECASE)
    return found[1] if found else text


def read_number(text: str) -> int | None:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[^\W\d]*\s*", text)
    return int(found[1]) if found else None


def read_family(words: Language, text: str, deck: Deck) -> list[int]:
    return _best(words, _without_question(text, deck.ask_family), [[family.name] for family in deck.families])


def read_family_card(words: Language, text: str, deck: Deck) -> list[Card]:
    names = [
        [deck.card_name(card), f"{family.name} {member.name}"]
        for card, (family, member) in enumerate(deck.cards)
    ]
    return _best(words, _without_question(text, deck.ask), names)
