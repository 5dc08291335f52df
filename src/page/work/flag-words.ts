const MORE_COMBATS = 'play it more times, under More options';
const SEE_ODDS = 'The Odds screen estimates it by playing it many times';

/** The analyses advise in the command's terms. Each of these phrases has beside it the same advice for the page. */
export const FLAG_WORDS: readonly (readonly [command: string, page: string])[] = [
  ['raise -n', MORE_COMBATS],
  ['Raise -n', 'Play it more times, under More options'],
  ['Raise --combats or --tolerance', 'Play it more times, under More options, or allow more either way'],
  ['Leave out --price', 'Ask for no price, under More options'],
  ['Leave out --method exact', 'Choose another method, under More options'],
  ['Use --method auto or sampled', 'Choose another method, under More options'],
  ['use compare with --rule', 'use Compare'],
  [
    'Add settings or wider values with --vary, lock less, raise --max-changes,',
    'Leave less alone, allow more changes under More options,',
  ],
  [' --lock keeps a setting as it is, and --out writes the files.', ''],
  ['Add --of fight, or', 'Balance the fight, or'],
  ['Lock less, or add a setting with --vary PATH=VALUES', 'Leave less alone'],
  [
    'Use tune, which takes its measures as goals, as in --vary income=0..100 --goal ruin=10%',
    'Use Tune, which takes such goals as a chance of ruin',
  ],
  ['add --rule no-quarter=true', 'switch on the rule “No quarter”'],
  ['The dataset has the rest', 'The figures to download have the rest'],
  ['--blow gives', 'This gives'],
  ['run it and ask "query DIR hit-rates"', 'see the SQL screen'],
  ['Sample it with "tiltyard run", or raise --max-states or --max-memory', SEE_ODDS],
  ['Sample it with "tiltyard run"', 'Sample it on the Odds screen'],
  [' "tiltyard rules campaign" explains it.', ''],
  [
    'no scenario has expect lines or a baseline. Write baselines with --update',
    'the scenario expects nothing',
  ],
  [
    'A posted scenario cannot expect queries. Leave them out, start a run, and query that',
    'The page cannot check an expectation that is written in SQL. Take it out of the text, and ask it on the SQL screen',
  ],
];
