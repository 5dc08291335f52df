# The third-level slot makes 2 of the second, and those 4 make 8 of the first: 12 spells of 3 missiles.
# Here a missile does 1 damage, so that hit points count missiles.
name: 'Claim 22: Slots split two for one do not give 37 missiles'
ruleset: bx
rules:
  down-casting: { yield: 2 }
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
      - { hp: 37 }
expect:
  wins: { Caster: never }
