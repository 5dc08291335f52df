name: 'Claim 16: A ghoul with advantage against a shield'
ruleset: bx-advantage
sides:
  - name: Ghoul
    fighters:
      - { name: Ghoul, hd: 2, hp: 9, ac: 6, attacks: [1d3, 1d3, 1d3], traits: [paralyses] }
  - name: Fighter
    fighters:
      - { level: 2, hp: 9, armour: mail, weapon: sword, shield: shield }
expect:
  wins: { Ghoul: 73.9% to 74.0%, Fighter: 24.7% to 24.8% }
