"""Tuning: rounds of trials in which each card's numbers move, and then one that confirms them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import Final

from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef, House
from duellum.content.sets import set_pool
from duellum.lab.balance.findings import caveat
from duellum.lab.balance.trials import Lineup, Trials, ordinary_cards
from duellum.lab.balance.worth import FAIR, WorthTally
from duellum.lab.rounds import Round, Search
from duellum.lab.tune.choice import chance_unfair, likeliest, to_propose, to_try
from duellum.lab.tune.evidence import changes_of, is_futile, judge, verdict_of
from duellum.lab.tune.figures import Status, Tuning
from duellum.lab.tune.model import WorthModel
from duellum.lab.tune.numbers import FIELDS, Draft, Values
from duellum.language import Lexicon

_POLICIES: Final = (to_try,) * 7 + (likeliest,) * 3
"""How each round chooses a card's version."""
_CONFIRMING_SHARE: Final = 0.2
_LEAST_WEIGHT: Final = 0.03  # A card in the greatest doubt has 0.25 more.


@dataclass(frozen=True)
class Request:
    rules: GameDef
    house: House
    pool: CardPool
    names: tuple[str, ...]
    """The cards to tune, as the pool spells them."""
    ordinary: frozenset[str]
    bot: str
    games: int
    fields: tuple[str, ...] = FIELDS
    """Those whose numbers may change."""

    def trials(self, pool: CardPool, weights: Mapping[str, float], seed: int) -> Trials:
        lineup = Lineup(weights, self.ordinary)
        return Trials(self.rules, self.house, pool, self.bot, lineup, seed=seed, with_usage=False)


def request_for(
    rules: GameDef, house: House, pool: CardPool, names: Collection[str], bot: str, games: int
) -> Request:
    ordinary = ordinary_cards(rules, house, set_pool(rules), pool, names)
    return Request(rules, dict(house), pool, tuple(names), ordinary, bot, games)


def tune(request: Request, seed: int) -> Search[Tuning]:
    lexicon = Lexicon(request.pool.rows, request.rules.vocabulary)
    cards = {card.name: card for card in request.pool}
    drafts = {name: Draft(cards[name], lexicon, request.fields) for name in request.names}
    model, seeds = WorthModel(drafts), Random(seed)

    def play(
        versions: Mapping[str, Values], weights: Mapping[str, float], games: int
    ) -> Search[WorthTally]:
        changed = filter(None, (drafts[name].version(each) for name, each in versions.items()))
        pool = CardPool([*request.pool.rows, *changed])
        job = request.trials(pool, weights, seeds.getrandbits(64))
        tally = WorthTally(job)
        for result in (yield Round(job, games)):
            tally.add(result)
        model.add(versions, tally)
        return tally

    deals = request.games // 2
    deals_a_round = int(deals * (1 - _CONFIRMING_SHARE)) // len(_POLICIES)
    for choose in _POLICIES:
        versions = {name: choose(draft, model) for name, draft in drafts.items()}
        weights = {name: _weight(model, name, values) for name, values in versions.items()}
        yield from play(versions, weights, 2 * deals_a_round)

    proposed = {name: to_propose(draft, model) for name, draft in drafts.items()}
    confirming = 2 * (deals - len(_POLICIES) * deals_a_round)
    fresh = (yield from play(proposed, dict.fromkeys(drafts, 1.0), confirming)).worths()
    judged, changes = [], []
    for name, draft in drafts.items():
        final = draft.original if is_futile(draft, proposed[name], model) else proposed[name]
        confirmed = fresh.get(name) if final == proposed[name] else None
        judged.append(judge(draft, final, model, confirmed))
        changes += changes_of(draft, final)
    return Tuning(
        rules=request.rules.name,
        house=dict(request.house),
        bot=request.bot,
        seed=seed,
        games=2 * deals,
        confirming_games=confirming,
        fair=FAIR,
        verdict=verdict_of(judged, changes, confirming),
        caveat=caveat(request.bot),
        changes=tuple(changes),
        cards=tuple(sorted(judged, key=lambda card: list(Status).index(card.status))),
    )


def _weight(model: WorthModel, name: str, values: Values) -> float:
    """Games go to the cards whose fairness is most in doubt."""
    chance = float(chance_unfair(model.predict(name, [values]))[0])
    # Rounded, so that the last bits of one machine's arithmetic cannot change a deck.
    return round(_LEAST_WEIGHT + chance * (1 - chance), 3)
