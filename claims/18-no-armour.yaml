name: 'Claim 18: Shield against poleaxe, with no armour'
ruleset: roll-under
sides:
  - name: Shield
    fighters:
      - { level: 3, hp: 10, weapon: sword, shield: shield }
  - name: Poleaxe
    fighters:
      - { level: 3, hp: 10, weapon: poleaxe }
expect:
  wins: { Shield: 41.3% to 41.4%, Poleaxe: 58.6% to 58.7% }
