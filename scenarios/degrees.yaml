# yaml-language-server: $schema=../schema/scenario.schema.json
# Can a shield wall, with a spear and a bow behind it, hold a corridor against a charge?
name: Holding the corridor
system: degrees
field: { distance: 60, frontage: 2 }
sides:
  - name: Guards
    fighters:
      - {
          name: Shield,
          count: 2,
          class: fighter,
          armour: mail,
          shield: true,
          tactics: { shieldWall: true, approach: hold },
        }
      - { name: Spear, class: adventurer, armour: leather, reach: true, rank: second }
      - { name: Bow, class: adventurer, missile: true, traits: [doctor], tactics: { intoMelee: false } }
  - name: Raiders
    tactics: { charge: true }
    fighters:
      - { name: Orc, count: 3, class: orc, armour: leather }
      - { name: Goblin, count: 3, class: goblin }
