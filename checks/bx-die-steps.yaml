name: A strong sword against a greatsword
ruleset: bx-die-steps
sides:
  - name: Red
    fighters:
      - { hp: 7, armour: leather, weapon: sword, shield: shield, str: 16 }
  - name: Blue
    fighters:
      - { hp: 7, armour: mail, weapon: greatsword }
expect:
  unresolved: never
