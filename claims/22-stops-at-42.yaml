# There is no fifteenth spell.
# Here a missile does 1 damage, so that hit points count missiles.
name: 'Claim 22: Split slots do not give 43 missiles'
ruleset: bx
rules:
  down-casting: true
  spells: { list: { magic-missile: { dice: 1 } } }
maxRounds: 16
field: { distance: 60 }
sides:
  - name: Caster
    tactics: { approach: hold }
    fighters:
      - { class: magic-user, level: 5, hp: 12, spells: [magic-missile], slots: { 1: 4, 2: 2, 3: 1 } }
  - name: Target
    tactics: { approach: hold }
    fighters:
      - { hp: 43 }
expect:
  wins: { Caster: never }
