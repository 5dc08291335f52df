# Of 20 rolls, 12 hit with a d10, which matches or beats a d4 in 34 ways of 40, and 1 is a critical for 10.
name: 'Claim 15: STR 16 and a club, with die steps'
ruleset: bx-die-steps
maxRounds: 1
sides:
  - name: Attacker
    fighters:
      - { hp: 100, str: 16, weapon: club }
  - name: Target
    fighters:
      - { class: normal-human }
expect:
  wins: { Attacker: 0.56 }
