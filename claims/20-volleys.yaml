# The party holds its ground, so that every death is by an arrow.
name: 'Claim 20: Three volleys'
ruleset: holmes
maxRounds: 3
field: { distance: 80 }
sides:
  - name: Party
    tactics: { approach: hold }
    fighters:
      - { name: Guard, count: 2, hp: 5, armour: mail, weapon: sword, shield: shield }
      - { name: Mage, class: magic-user, hp: 3, weapon: dagger, rank: rear }
      - { name: Bearer, hp: 5, armour: mail, shield: shield, rank: rear }
  - name: Archers
    fighters:
      - { name: Archer, count: 3, hp: 4, weapon: short-sword, missile: shortbow }
expect:
  noRows:
    the mage dies in 63% to 69% of fights: >-
      select avg((status = 'dead')::int) as rate from fates where fighter = 2
      having rate not between 0.63 and 0.69
    a fighter dies in 28% to 34% of fights: >-
      select avg((status = 'dead')::int) as rate from fates where fighter = 0
      having rate not between 0.28 and 0.34
