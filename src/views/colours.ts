/** The colour of the text, which is light in dark mode. */
export const INK = 'currentColor';

/** Okabe and Ito's colours, which stay apart under the common kinds of colour blindness. */
export const OKABE_ITO = {
  vermilion: '#d55e00',
  blue: '#0072b2',
  green: '#009e73',
  purple: '#cc79a7',
  orange: '#e69f00',
  sky: '#56b4e9',
  yellow: '#f0e442',
  black: INK,
} as const;

export const GREY = '#999999';

/** For a figure that belongs to no side. */
export const NEUTRAL = '#74808f';

/** For a band that marks out a range. */
export const SHADE = 'var(--line)';

/** For a lesser degree of what the colour stands for. */
export const tintOf = (colour: string): string => `color-mix(in srgb, ${colour} 45%, var(--paper))`;

/** A cell of a heat map, in a tint weak enough to write on. */
export function heatColour(rate: number, { high, low }: { high: string; low: string }): string {
  const colour = rate < 0.5 ? low : high;
  const strength = Math.abs(2 * rate - 1) * (colour === INK || colour === OKABE_ITO.yellow ? 35 : 65);
  return `color-mix(in srgb, ${colour} ${Math.round(strength)}%, var(--sunk))`;
}

const COLOURS: readonly string[] = Object.values(OKABE_ITO);
const NAMED = new Map<string, string>(Object.entries({ ...OKABE_ITO, red: OKABE_ITO.vermilion }));

/** The colour of the side with a number. One that is named after a colour, such as Red, is not drawn in another. */
export function sideColours(names: readonly string[]): (side: number) => string {
  const named = names.map((name) => NAMED.get(name.toLowerCase()));
  const free = COLOURS.filter((colour) => !named.includes(colour));
  const colours = named.map((colour, side) => colour ?? free.shift() ?? COLOURS[side % COLOURS.length]);
  return (side) => colours[side] ?? GREY;
}

/** The same by a side's name, and neutral for what belongs to none. */
export function colourOfSide(names: readonly string[]): (name: string | null) => string {
  const colourOf = sideColours(names);
  return (name) => (name !== null && names.includes(name) ? colourOf(names.indexOf(name)) : NEUTRAL);
}
