# Eleven rolls hit. A 4 is blocked by 8 rolls of 20, a 5 by 7, and so on: (11 − 36/20) / 20.
name: 'Claim 17: Attack value 14 against rating 3 and a shield of 12'
ruleset: roll-under
maxRounds: 1
sides:
  - name: Attacker
    fighters:
      - { hp: 100, av: 14, weapon: sword }
  - name: Target
    fighters:
      - { hp: 1, av: 12, armourRating: 3, shield: shield }
expect:
  wins: { Attacker: 0.46 }
  noRows:
    4 to 14 hit, and nothing else: >-
      select value from events where actor = 0 and type in ('attack-hit', 'attack-missed')
      and (type = 'attack-hit') <> (value between 4 and 14)
    8 to 12 block a 7, and nothing else: >-
      select count(*) from events hit join rolls block using (combat) join combats using (combat)
      where hit.type = 'attack-hit' and hit.actor = 0 and hit.value = 7 and block.rule = 'shield-block'
      having count(*) = 0 or bool_or((winner is null) <> (block.value between 8 and 12))
