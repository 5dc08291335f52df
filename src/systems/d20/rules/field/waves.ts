import { defineRule, option, statusChanged, type FighterSheet } from '../kit.js';

const settings = { arrives: option.number(1, 'The round in which the fighter first takes part.', 1, 60_000) };

const arrives = (sheet: FighterSheet): boolean => 'arrives' in sheet.settings;

export const waves = defineRule({
  id: 'waves',
  basic: true,
  summary: 'A fighter with `arrives: ROUND` joins the fight as that round begins.',
  rulings: [
    'A side has not lost while a wave of it is still to come: the rounds go by until it does.',
    'A wave arrives where its side began. In an expedition, rounds count from the start of the encounter.',
  ],
  settings,
  concerns: arrives,
  onlyFor: { combatStart: arrives, roundEnd: arrives },
  combatStart: (fighter, table) => {
    if (fighter.standing && fighter.setting(settings, 'arrives') > 1)
      table.emit(statusChanged(fighter, 'waiting'));
  },
  roundEnd: (fighter, table) => {
    const before = fighter.setting(settings, 'arrives') - 1;
    const { encounter = table.state.field.encounter } = fighter.sheet;
    if (before === 0 || fighter.status !== 'waiting' || encounter !== table.state.field.encounter) return;
    if (table.inRounds(before, before)) table.emit(statusChanged(fighter, 'standing'));
  },
});
