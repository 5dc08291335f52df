name: Shield against spear
ruleset: roll-under
sides:
  - name: Red
    fighters:
      - { hp: 5, armour: leather, weapon: sword, shield: shield }
  - name: Blue
    fighters:
      - { hp: 5, armour: mail, weapon: spear }
expect:
  unresolved: never
