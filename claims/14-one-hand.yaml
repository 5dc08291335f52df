# Magic climbs to a d12 and adds 2, and giant strength doubles it. Of 20 rolls, 15 hit and do 28 on a 12,
# and 1 is a critical that always does.
name: 'Claim 14: A +5 hammer and giant strength, in one hand'
ruleset: bx-die-steps
maxRounds: 1
sides:
  - name: Attacker
    fighters:
      - { hp: 100, weapon: warhammer +5, traits: [giant-strength] }
  - name: Target
    fighters:
      - { hp: 28 }
expect:
  wins: { Attacker: 0.1125 }
  noRows:
    a hit does 6 to 28: >-
      select min(dealt), max(dealt) from blows where attacker = 0 and hit
      having min(dealt) is distinct from 6 or max(dealt) is distinct from 28
