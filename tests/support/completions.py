"""How often a bundled text's next word is offered: `python -m tests.support.completions`."""

from collections import Counter
from itertools import islice

from duellum.api.library import load_pool
from duellum.language import Lexicon
from duellum.language.advice.completions import TYPED_WORD, Usage, complete
from duellum.server.workshop.checking import COMPLETIONS_OFFERED
from tests.support.vocabularies import VOCABULARIES


def shares_offered(rules, folds=range(10), letters=(0, 1, 2), most=COMPLETIONS_OFFERED):
    """By the letters typed, and the count of words. Each tenth is ranked by the other nine."""
    cards = list(load_pool(rules))
    lexicon = Lexicon(cards, VOCABULARIES[rules])
    hits, words = Counter(), 0
    for fold in folds:
        usage = Usage(card for index, card in enumerate(cards) if index % 10 != fold)
        for card in cards[fold::10]:
            for word in TYPED_WORD.finditer(card.text):
                words += 1
                for count in letters:
                    typed = card.text[: min(word.start() + count, word.end())]
                    offered = islice(complete(typed, card, lexicon, usage), most)
                    hits[count] += any(_is_right(each, card.text, word) for each in offered)
    return {count: hits[count] / words for count in letters}, words


def _is_right(completion, text, word):
    end = completion.start + len(completion.text)
    return end >= word.end() and text[completion.start : end].lower() == completion.text.lower()


if __name__ == "__main__":
    for game in VOCABULARIES:
        shares, total = shares_offered(game)
        print(
            game, f"{total} words", *(f"{n} letters: {s:.1%}" for n, s in shares.items()), sep=", "
        )
