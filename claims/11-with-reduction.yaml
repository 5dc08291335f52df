# Of 20 rolls, 7 hit and fell on 11 or more (21 of 64), and 1 is doubled and fells on 6 or more (54 of 64).
name: 'Claim 11: A 2d8 bite on plate'
ruleset: bx-armour
maxRounds: 1
sides:
  - name: Beast
    fighters:
      - { name: Beast, hd: 4, hp: 100, attacks: [2d8] }
  - name: Fighter
    fighters:
      - { hp: 8, armour: plate, weapon: sword }
expect:
  wins: { Beast: 0.15703125 }
