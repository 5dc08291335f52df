name: 'Claim 21: Twenty-five a side, with morale'
ruleset: one-hit-die
sides:
  - name: Red
    fighters:
      - { name: Red, count: 25, hd: 1, armour: leather, weapon: sword, shield: shield, morale: 8 }
  - name: Blue
    fighters:
      - { name: Blue, count: 25, hd: 1, armour: leather, weapon: sword, shield: shield, morale: 8 }
expect:
  rounds: 5.3 to 6.0
