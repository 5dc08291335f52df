name: Shield against greatsword
ruleset: one-hit-die
sides:
  - name: Red
    fighters:
      - { armour: leather, weapon: sword, shield: shield }
  - name: Blue
    fighters:
      - { armour: mail, weapon: greatsword }
expect:
  unresolved: never
