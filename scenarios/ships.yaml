# yaml-language-server: $schema=../schema/scenario.schema.json
# A trader fights until it is hurt, and then runs. Change its stance to evade, and see what that saves.
name: Raider against trader
system: ships
sides:
  - name: Raider
    fighters:
      - { name: Shrike, skill: 3, value: 20000 }
  - name: Trader
    fighters:
      - { name: Patience, skill: 1, repair: 4, value: 60000, tactics: { stance: evade-when-damaged } }
