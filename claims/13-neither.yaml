name: 'Claim 13: No armour and 6 hit points against an ogre'
ruleset: bx
sides:
  - name: Ogre
    fighters:
      - { name: Ogre, hd: 4+1, hp: 19, ac: 5, attacks: [1d10] }
  - name: Hero
    fighters:
      - { weapon: sword, hp: 6 }
expect:
  wins: { Hero: 0.4% to 0.5% }
