# The second hand adds 1 before the doubling, so a 12 or a critical does 30: (15/12 + 1) / 20.
name: 'Claim 14: A +5 hammer and giant strength, in two hands'
ruleset: bx-die-steps
maxRounds: 1
weapons:
  maul: { like: warhammer, hands: 2 }
sides:
  - name: Attacker
    fighters:
      - { hp: 100, weapon: maul +5, traits: [giant-strength] }
  - name: Target
    fighters:
      - { hp: 30 }
expect:
  wins: { Attacker: 0.1125 }
  noRows:
    a hit does 8 to 30: >-
      select min(dealt), max(dealt) from blows where attacker = 0 and hit
      having min(dealt) is distinct from 8 or max(dealt) is distinct from 30
