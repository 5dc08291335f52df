# The third-level slot makes 3 of the second, and those 5 make 10 of the first: 14 spells of 3 missiles.
# Here a missile does 1 damage, so that hit points count missiles.
name: 'Claim 22: Split slots give 42 missiles'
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
      - { hp: 42 }
expect:
  wins: { Caster: always }
