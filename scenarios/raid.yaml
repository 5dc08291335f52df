# Twenty against thirty on a front of six, with bows behind, a late wave, and morale on both sides.
name: Mercenaries raid a lair
ruleset: one-hit-die
field: { distance: 2d4*10, frontage: 6, surprise: roll }
sides:
  - name: Mercenaries
    fighters:
      - { name: Captain, level: 3, armour: plate, weapon: sword, shield: shield, morale: 10 }
      - { name: Swordsman, count: 8, armour: mail, weapon: sword, shield: shield, morale: 8 }
      - { name: Spearman, count: 6, armour: leather, weapon: spear, rank: second, morale: 8 }
      - { name: Archer, count: 5, armour: leather, weapon: short-sword, missile: shortbow, morale: 7 }
  - name: Lair
    fighters:
      - { like: hobgoblin, count: 14 }
      - { like: goblin, count: 14 }
      - { like: bugbear, count: 2, arrives: 3 }
