# 46 damage takes a critical, seven sixes and then 4 or more: 1/20 × 1/6^7 × 1/2.
name: 'Claim 8: One arrow at a tenth-level fighter'
maxRounds: 1
field: { distance: 80 }
sides:
  - name: Orc
    fighters:
      - { name: Orc, hd: 1, hp: 4, weapon: shortbow }
  - name: Fighter
    tactics: { approach: hold }
    fighters:
      - { level: 10, hp: 46, armour: plate }
expect:
  wins: { Orc: 0.0000000893 }
