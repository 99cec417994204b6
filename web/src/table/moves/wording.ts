// What the player is being asked, and moves in words.

import { either, withArticle } from '../../game/english';
import type { Decision, Offer, Position, Preview, Spot } from '../../protocol';
import { BANK, NO, PLAY, YES, type Key } from '../keys';
import { nameAt, type Scene } from '../scene';

/** The question for the viewer, who has come as far as `next` with a move. */
export function promptFor(
  scene: Scene,
  position: Position,
  picked: Spot | undefined,
  next: Map<Key, Offer[]>,
): string {
  const { decision, outcome, to_move } = position;
  if (outcome) return 'The game is over.';
  if (decision?.kind === 'mulligan') return 'Opening hands are being chosen.';
  if (to_move !== scene.viewer) {
    const doing = !decision
      ? 'playing'
      : decision.kind === 'block'
        ? 'deciding on a block'
        : 'choosing';
    return `${scene.names[to_move]} is ${doing}…`;
  }
  if (decision) return question(scene, position, decision);
  if (!next.size) return '';
  if (picked) return nextStep(nameAt(scene, position, picked), next);
  const kinds = new Set([...next.values()].flat().map((offer) => offer.kind));
  const things = [
    kinds.has('bank') && `Bank a card for ${scene.game.words.energy}`,
    kinds.has('play') && 'play a card',
    kinds.has('attack') && 'attack',
    kinds.has('use') && 'use an ability',
  ].filter((thing) => thing !== false);
  return things.length ? `You can ${either(things)}.` : 'Nothing is left to do. End your turn.';
}

function nextStep(name: string, next: Map<Key, Offer[]>): string {
  const keys = [...next.keys()];
  const offers = [...next.values()].flat();
  if (keys.some((key) => key.startsWith('place:'))) return `Choose a place for ${name}.`;
  if (offers.some((offer) => offer.kind === 'attack')) return `Choose what ${name} attacks.`;
  if (keys.some((key) => !key.startsWith('do:'))) return `Choose a target for ${name}.`;
  if (next.has(PLAY)) return `Play ${name}?`;
  return next.has(BANK) ? `${name} can only be Banked now.` : `Use ${name}’s ability?`;
}

function question(scene: Scene, position: Position, decision: Decision): string {
  const card = decision.card?.name ?? 'A card';
  const text = decision.texts.join(' ');
  switch (decision.kind) {
    case 'block': {
      const target = decision.target ? nameAt(scene, position, decision.target) : 'you';
      return `${card} attacks ${target}. Will you block?`;
    }
    case 'salvage':
      return `${card} can be saved: choose ${withArticle(scene.game.words.unit)} to carry it.`;
    case 'option':
      return `${card}: choose one.`;
    case 'may':
      return `${card}: ${text} Will you?`;
    default:
      return `Choose a ${decision.kind} for ${card}. ${text}`;
  }
}

/** The words on the button for a key that is no card, player or place. */
export function actionLabel(key: Key, offer: Offer, decision: Decision | null): string {
  if (key === PLAY) return 'Play';
  if (key === BANK) return 'Bank';
  if (key === YES) return 'Yes';
  if (key === NO) return REFUSALS[decision?.kind ?? 'may'] ?? 'Choose none';
  if (offer.kind === 'use') return offer.text ?? 'Use the ability';
  return decision?.texts[(offer.number ?? 1) - 1] ?? `Option ${offer.number}`;
}

const REFUSALS: Partial<Record<Decision['kind'], string>> = {
  block: 'Do not block',
  may: 'No',
  salvage: 'Let it go',
};

export function describePreview(
  scene: Scene,
  position: Position,
  fighters: Record<'attacker' | 'target', Spot>,
  preview: Preview,
): string {
  const fate = (role: 'attacker' | 'target') => {
    const [spot, { health, dies }] = [fighters[role], preview[role]];
    const isYou = spot.zone === 'player' && spot.seat === scene.viewer;
    const end = spot.zone === 'player' ? `${isYou ? 'lose' : 'loses'} the game` : 'is destroyed';
    const left = `${isYou ? 'are' : 'is'} left with ${health}`;
    return `${nameAt(scene, position, spot)} ${dies ? end : left}`;
  };
  const result = `${fate('target')}; ${fate('attacker')}.`;
  return preview.can_be_blocked ? `Unless blocked: ${result}` : result.replace(/^you /, 'You ');
}
