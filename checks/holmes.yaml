name: Shield against halberd
ruleset: holmes
sides:
  - name: Red
    fighters:
      - { hp: 6, armour: leather, weapon: sword, shield: shield, dex: 14 }
  - name: Blue
    fighters:
      - { hp: 6, armour: mail, weapon: halberd }
expect:
  unresolved: never
