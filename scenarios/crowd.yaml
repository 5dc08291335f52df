# yaml-language-server: $schema=../schema/scenario.schema.json
# Can a veteran and four guards hold a gate against a crowd?
name: The gate watch against a crowd
sides:
  - name: Watch
    tactics: { target: weakest } # for everyone on this side
    fighters:
      - name: Sergeant Maud
        level: 3
        hp: 2d8+6 # rolled afresh for each combat
        str: 16
        armour: mail
        weapon: { type: sword, magic: 1 }
        shield: kite
      - { name: Guard, count: 4, armour: gambeson, weapon: spear, shield: shield } # Guard 1 to Guard 4
  - name: Crowd
    fighters:
      - { name: Rioter, count: 16, class: normal-human, hp: 1d4+1, weapon: club }
      - { name: Mastiff, hd: 2, hp: 2d8, ac: 7, attacks: [1d6] } # hit dice make it a monster
