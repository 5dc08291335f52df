# Of 20 rolls, 7 hit and fell on 8 or more (43 of 64), and 1 is doubled and fells on 4 or more (61 of 64).
name: 'Claim 11: A 2d8 bite on plate that reduces nothing'
ruleset: bx-armour
maxRounds: 1
rules: { armour-reduction: false }
sides:
  - name: Beast
    fighters:
      - { name: Beast, hd: 4, hp: 100, attacks: [2d8] }
  - name: Fighter
    fighters:
      - { hp: 8, armour: plate, weapon: sword }
expect:
  wins: { Beast: 0.2828125 }
