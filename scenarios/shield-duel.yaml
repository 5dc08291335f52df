# yaml-language-server: $schema=../schema/scenario.schema.json
# Is a shield worth more than better armour and a bigger sword?
# Under the default ruleset a shield soaks d6 of each blow, and a two-handed weapon rolls its damage twice.
name: Shield against greatsword
sides:
  - name: Red
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield }
  - name: Blue
    fighters:
      - { name: Berta, armour: mail, weapon: greatsword }
