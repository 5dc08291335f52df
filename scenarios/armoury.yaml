# yaml-language-server: $schema=../schema/scenario.schema.json
# Is any kit always the best choice, and is any never worth its price?
# `audit` plays every kit of the roster against every other. `run` plays the two sides below.
name: The armoury
roster:
  base: { hp: 6 }
  weapons: [mace, sword, greatsword]
  armour: [leather, mail]
  shields: [none, shield]
sides:
  - name: Sword
    fighters:
      - { hp: 6, weapon: sword, armour: mail, shield: shield }
  - name: Greatsword
    fighters:
      - { hp: 6, weapon: greatsword, armour: mail }
