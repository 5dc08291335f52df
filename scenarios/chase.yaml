# yaml-language-server: $schema=../schema/scenario.schema.json
# A laden thief has a short start through a crowded market. Set clutter to 0, and the watch always wins.
name: Through the market
system: chase
field: { distance: 6, segments: 3, clutter: 1/2 }
sides:
  - name: Watch
    fighters:
      - { name: Sergeant }
  - name: Thief
    fighters:
      - { name: Wren, encumbrance: light, dex: 16 }
