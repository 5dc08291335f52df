name: A quick shield against a strong greatsword
ruleset: bx
sides:
  - name: Red
    fighters:
      - { armour: leather, weapon: sword, shield: shield, dex: 14 }
  - name: Blue
    fighters:
      - { armour: mail, weapon: greatsword, str: 14 }
expect:
  unresolved: never
