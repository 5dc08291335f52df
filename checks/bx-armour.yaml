name: Leather against mail
ruleset: bx-armour
sides:
  - name: Red
    fighters:
      - { hp: 5, armour: leather, weapon: sword, shield: shield }
  - name: Blue
    fighters:
      - { hp: 5, armour: mail, weapon: greatsword }
expect:
  unresolved: never
