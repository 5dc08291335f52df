name: Shield against greatsword
ruleset: bx-advantage
sides:
  - name: Red
    fighters:
      - { hp: 6, armour: leather, weapon: sword, shield: shield }
  - name: Blue
    fighters:
      - { hp: 6, armour: mail, weapon: greatsword }
expect:
  unresolved: never
