name: 'Claim 13: Plate, shield and 24 hit points against an ogre'
ruleset: bx
sides:
  - name: Ogre
    fighters:
      - { name: Ogre, hd: 4+1, hp: 19, ac: 5, attacks: [1d10] }
  - name: Hero
    fighters:
      - { weapon: sword, hp: 24, armour: plate, shield: shield }
expect:
  wins: { Hero: 43.5% to 43.6% }
