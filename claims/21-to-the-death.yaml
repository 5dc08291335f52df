name: 'Claim 21: Twenty-five a side, to the death'
ruleset: one-hit-die
sides:
  - name: Red
    fighters:
      - { name: Red, count: 25, hd: 1, armour: leather, weapon: sword, shield: shield }
  - name: Blue
    fighters:
      - { name: Blue, count: 25, hd: 1, armour: leather, weapon: sword, shield: shield }
expect:
  rounds: 7.1 to 7.8
