name: 'Claim 19: Plate and a shield against a monster'
ruleset: player-facing
sides:
  - name: Hero
    fighters:
      - { hp: 6, str: 12, armour: plate, weapon: sword, shield: shield }
  - name: Monster
    fighters:
      - { name: Monster, hd: 3, hp: 14, attacks: [1d8] }
expect:
  wins: { Hero: 83.1% to 83.2% }
