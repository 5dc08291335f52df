# yaml-language-server: $schema=../schema/scenario.schema.json
# What does a troll cost an elf who will try three times? The first side is the hero.
name: Elf against troll
system: delve
sides:
  - name: Hero
    fighters:
      - { name: Elf, kind: elf, bonus: 1, treasure: 4, tactics: { attempts: 3 } }
  - name: Monster
    fighters:
      - { name: Troll, target: { warrior: 8, elf: 10, wizard: 9 } }
