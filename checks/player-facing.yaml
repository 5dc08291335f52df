name: A character against a monster
ruleset: player-facing
sides:
  - name: Red
    fighters:
      - { hp: 6, armour: leather, weapon: sword, shield: shield }
  - name: Blue
    fighters:
      - { class: monster, hd: 1, hp: 6, attacks: [1d6] }
expect:
  unresolved: never
