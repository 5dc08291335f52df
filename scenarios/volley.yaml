# Arrows fall at random on the whole party, and the magic-user has no armour and few hit points.
# Compare how often Ysolde dies here and in volley-with-shield-bearer.
name: A volley
ruleset: holmes
field: { distance: 40 }
sides:
  - name: Party
    fighters:
      - { name: Osric, level: 2, hp: 10, armour: mail, weapon: sword, shield: shield }
      - { name: Hild, level: 2, hp: 9, armour: mail, weapon: mace, shield: shield }
      - { name: Ysolde, class: magic-user, hp: 3, weapon: dagger, rank: rear }
      - { name: Tam, class: normal-human, hp: 4, armour: leather, weapon: club, shield: shield, rank: rear }
  - name: Bandits
    fighters:
      - { name: Bandit, count: 3, hp: 4, armour: leather, weapon: short-sword, missile: shortbow, morale: 8 }
