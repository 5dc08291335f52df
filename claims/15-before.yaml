# It hits 13 times in 20, and d4+2 falls short of a d4 only as 3 against 4: 13/20 × 15/16.
name: 'Claim 15: STR 16 and a club, under bx'
ruleset: bx
maxRounds: 1
sides:
  - name: Attacker
    fighters:
      - { hp: 100, str: 16, weapon: club }
  - name: Target
    fighters:
      - { class: normal-human }
expect:
  wins: { Attacker: 0.609375 }
