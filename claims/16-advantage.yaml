name: 'Claim 16: A ghoul with one attack at advantage'
ruleset: bx-advantage
sides:
  - name: Ghoul
    fighters:
      - { name: Ghoul, hd: 2, hp: 9, ac: 6, attacks: [1d3, 1d3, 1d3], traits: [paralyses] }
  - name: Fighter
    fighters:
      - { level: 2, hp: 9, armour: mail, weapon: sword }
expect:
  wins: { Ghoul: 87.4% to 87.5% }
