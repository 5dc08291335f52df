name: Shield against greatsword
ruleset: auto-hit
sides:
  - name: Red
    fighters:
      - { hp: 3, str: 5, armour: leather, weapon: sword, shield: shield }
  - name: Blue
    fighters:
      - { hp: 3, str: 5, armour: mail, weapon: greatsword }
expect:
  unresolved: never
