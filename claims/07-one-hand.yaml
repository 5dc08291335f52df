# Only an explosion does 7 damage: 1/20 × 1/6.
name: 'Claim 7: A critical in one hand'
maxRounds: 1
sides:
  - name: Attacker
    fighters:
      - { hp: 100, weapon: sword }
  - name: Target
    fighters:
      - { hp: 7 }
expect:
  wins: { Attacker: 0.0083333333 }
