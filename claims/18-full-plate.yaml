name: 'Claim 18: Shield against poleaxe, in full plate'
ruleset: roll-under
sides:
  - name: Shield
    fighters:
      - { level: 3, hp: 10, weapon: sword, shield: shield, armour: plate, armourRating: 10 }
  - name: Poleaxe
    fighters:
      - { level: 3, hp: 10, weapon: poleaxe, armour: plate, armourRating: 10 }
expect:
  wins: { Shield: 37.9% to 38.0%, Poleaxe: 62.0% to 62.1% }
