# 24 damage takes a critical and four sixes: 1/20 × 1/6^4.
name: 'Claim 8: One arrow at a fifth-level fighter'
maxRounds: 1
field: { distance: 80 }
sides:
  - name: Orc
    fighters:
      - { name: Orc, hd: 1, hp: 4, weapon: shortbow }
  - name: Fighter
    tactics: { approach: hold }
    fighters:
      - { level: 5, hp: 24, armour: plate }
expect:
  wins: { Orc: 0.0000385802 }
