# Only an explosion does 7 damage, and the better of two d6 is a 6 in 11 ways of 36: 1/20 × 11/36.
name: 'Claim 7: A critical in two hands'
maxRounds: 1
sides:
  - name: Attacker
    fighters:
      - { hp: 100, weapon: greatsword }
  - name: Target
    fighters:
      - { hp: 7 }
expect:
  wins: { Attacker: 0.0152777778 }
