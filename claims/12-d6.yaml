# It hits 11 times in 20, and a d6 matches or beats a d8 in 21 ways of 48.
name: 'Claim 12: A d6 weapon on a one-die monster'
ruleset: bx
maxRounds: 1
sides:
  - name: Attacker
    fighters:
      - { hp: 100, weapon: mace }
  - name: Monster
    fighters:
      - { name: Monster, hd: 1 }
expect:
  wins: { Attacker: 0.240625 }
