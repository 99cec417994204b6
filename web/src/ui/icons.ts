/** The game-icons that the interface uses. Only these are bundled; card art comes from the server. */
export const ICONS = [
  'anticlockwise-rotation',
  'backward-time',
  'bordered-shield',
  'bubble-field',
  'cancel',
  'card-draw',
  'card-random',
  'check-mark',
  'crossed-swords',
  'crown',
  'death-skull',
  'droplets',
  'flying-flag',
  'hourglass',
  'light-bulb',
  'linked-rings',
  'night-sleep',
  'scroll-unfurled',
  'speaker',
  'speaker-off',
] as const;

export type IconName = (typeof ICONS)[number];
