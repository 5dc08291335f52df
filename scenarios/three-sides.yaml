# yaml-language-server: $schema=../schema/scenario.schema.json
# Every side fights every other, and the last with anyone standing wins.
name: Three claims on one barrow
sides:
  - name: Robbers
    fighters:
      - { name: Osric, level: 2, armour: mail, weapon: longsword, grip: two-handed }
      - { name: Wren, class: thief, armour: leather, weapon: short-sword, shield: buckler }
  - name: Ghouls
    fighters:
      # A hit paralyses anyone who fails a saving throw.
      - { name: Ghoul, hd: 2, hp: 2d8, ac: 6, attacks: [1d3, 1d3, 1d3], traits: [paralyses] }
  - name: Trolls
    fighters:
      - name: Young troll
        hd: 2+1
        hp: 12
        ac: 6
        attacks: [1d4, 1d4]
        traits: [regenerates: 1] # at the end of each round, while it stands
