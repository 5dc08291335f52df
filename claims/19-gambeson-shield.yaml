name: 'Claim 19: Gambeson and a shield against a monster'
ruleset: player-facing
sides:
  - name: Hero
    fighters:
      - { hp: 6, str: 12, armour: gambeson, weapon: sword, shield: shield }
  - name: Monster
    fighters:
      - { name: Monster, hd: 3, hp: 14, attacks: [1d8] }
expect:
  wins: { Hero: 45.3% to 45.4% }
