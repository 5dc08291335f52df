name: Shield against greatsword
ruleset: soak
sides:
  - name: Red
    fighters:
      - { armour: leather, weapon: sword, shield: shield, str: 16 }
  - name: Blue
    fighters:
      - { armour: mail, weapon: greatsword }
expect:
  unresolved: never
