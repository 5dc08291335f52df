// The three results that the README and the notebook lead with. This file also runs in the browser.

const SURPRISES = [
  {
    number: 3,
    figure: 'The greatsword wins',
    label: 'Greatsword in plate beats a shield',
    claimed: 2 / 3,
    words: 'two in three',
  },
  {
    number: 18,
    figure: 'Shield wins in no armour',
    label: 'Unarmoured, a shield beats a poleaxe',
    claimed: 1 / 2,
    words: 'over half',
  },
  {
    number: 16,
    figure: 'The fighter wins with a shield',
    label: 'A fighter with a shield beats a ghoul',
    claimed: 1 / 2,
    words: 'survivable, read as over half',
  },
];

export const SURPRISING = SURPRISES.map(({ number }) => number);

/** Each surprise with the chance that was found. */
export const surprisesIn = (claims) =>
  SURPRISES.map((each) => ({
    ...each,
    ...claims.find(({ number }) => number === each.number).figures.find(({ label }) => label === each.figure),
    label: each.label,
  }));

/** The options of a chart of what was found against what was claimed. */
export const surpriseChart = (Plot, rows, width) => ({
  width,
  height: 240,
  marginTop: 16,
  marginLeft: 16,
  marginRight: 24,
  marginBottom: 44,
  style: { fontSize: '13px' },
  x: {
    label: 'Chance of winning the duel',
    domain: [0, 1],
    ticks: 5,
    tickFormat: '.0%',
    labelAnchor: 'center',
    labelArrow: false,
    labelOffset: 36,
  },
  y: { axis: null, domain: rows.map(({ label }) => label), padding: 0.6, align: 0.7, paddingOuter: 0.45 },
  marks: [
    Plot.barX(rows, { x: 'value', y: 'label', fill: '#0072b2' }),
    Plot.text(rows, { x: 0, y: 'label', text: 'label', textAnchor: 'start', dy: -21, fontWeight: 600 }),
    Plot.text(rows, {
      x: 'value',
      y: 'label',
      text: ({ value }) => `${(value * 100).toFixed(1)}%`,
      textAnchor: 'end',
      dx: -5,
      fill: 'white',
    }),
    Plot.tickX(rows, { x: 'claimed', y: 'label', stroke: '#d55e00', strokeWidth: 3 }),
    Plot.text(rows, {
      x: 'claimed',
      y: 'label',
      text: ({ words }) => `claimed: ${words}`,
      lineWidth: width < 500 ? 11 : Infinity,
      textAnchor: 'start',
      dx: 7,
    }),
  ],
});
