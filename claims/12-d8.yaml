# It hits 11 times in 20, and a d8 matches or beats a d8 in 36 ways of 64.
name: 'Claim 12: A d8 weapon on a one-die monster'
ruleset: bx
maxRounds: 1
sides:
  - name: Attacker
    fighters:
      - { hp: 100, weapon: sword }
  - name: Monster
    fighters:
      - { name: Monster, hd: 1 }
expect:
  wins: { Attacker: 0.309375 }
