# Two can hold a door against a dozen. Widen the frontage to see what the door is worth:
#   tiltyard sweep doorway --vary field.frontage=1..6
name: A doorway held against goblins
ruleset: bx
field: { frontage: doorway }
sides:
  - name: Defenders
    fighters:
      - { name: Brand, level: 2, hp: 11, armour: plate, weapon: sword, shield: shield }
      # A spear strikes from the second rank, and steps into the door if Brand falls.
      - { name: Wren, hp: 6, armour: mail, weapon: spear, shield: shield, rank: second }
  - name: Goblins
    fighters:
      - { like: goblin, count: 12 }
