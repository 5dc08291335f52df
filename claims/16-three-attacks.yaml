name: 'Claim 16: A ghoul with three attacks'
ruleset: bx-advantage
rules: { multiattack-advantage: false }
sides:
  - name: Ghoul
    fighters:
      - { name: Ghoul, hd: 2, hp: 9, ac: 6, attacks: [1d3, 1d3, 1d3], traits: [paralyses] }
  - name: Fighter
    fighters:
      - { level: 2, hp: 9, armour: mail, weapon: sword }
expect:
  wins: { Ghoul: 94.7% to 94.8% }
