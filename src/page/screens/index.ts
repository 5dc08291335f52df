import type { Pane } from '../state/place.js';
import type { Screen } from './screen.js';

/** A line here gives a screen its tab. */
// prettier-ignore
export const SCREENS: Readonly<Record<Pane, readonly [Screen, ...Screen[]]>> = {
  material: [
    { id: 'fight', label: 'Fight', title: 'Who fights, and where', load: () => import('./fight/screen.js') },
    { id: 'rules', label: 'Rules', title: 'The rules in force', load: () => import('./rules/screen.js') },
    { id: 'house-rules', label: 'House rules', title: 'Your own rules and abilities', load: () => import('./house-rules/screen.js') },
    { id: 'monsters', label: 'Monsters', title: 'Bring your own monsters', load: () => import('./monsters/screen.js') },
    { id: 'game', label: 'Game', title: 'Which game is played', load: () => import('./game/screen.js') },
    { id: 'text', label: 'Text', title: 'The whole scenario as text', load: () => import('./text/screen.js') },
  ],
  answers: [
    { id: 'odds', label: 'Odds', title: 'The working', load: () => import('./odds/screen.js') },
    { id: 'watch', label: 'Watch', title: 'Watch one, roll by roll', load: () => import('./watch/screen.js') },
    { id: 'compare', label: 'Compare', title: 'Does a change matter, and why?', load: () => import('./compare/screen.js') },
    { id: 'audit', label: 'Audit', title: 'Is it fair?', load: () => import('./audit/screen.js') },
    { id: 'balance', label: 'Balance', title: 'The smallest changes that make it even', load: () => import('./balance/screen.js') },
    { id: 'tune', label: 'Tune', title: 'Find the setting that meets a goal', load: () => import('./tune/screen.js') },
    { id: 'sweep', label: 'Sweep', title: 'The odds over a range of settings', load: () => import('./sweep/screen.js') },
    { id: 'rate', label: 'Rate', title: 'How dangerous is each monster?', load: () => import('./rate/screen.js') },
    { id: 'sql', label: 'SQL', title: 'Ask the log anything', load: () => import('./sql/screen.js') },
    { id: 'more', label: 'More', title: 'Exact odds, dice and checks', load: () => import('./more/screen.js') },
    { id: 'past', label: 'Past', title: 'Earlier results', load: () => import('./past/screen.js') },
  ],
};
