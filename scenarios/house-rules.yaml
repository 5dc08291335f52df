# yaml-language-server: $schema=../schema/scenario.schema.json
# Do three house rules even up a duel between a mace and an axe?
name: Mace against axe, with house rules
houseRules:
  maces-crush:
    when: { weapon: mace, defender: { armour: [mail, plate] } }
    then: { toHit: 2 }
  keen-axes:
    when: { weapon: axe, natural: 19 } # axe is a tag: hand-axe, battle-axe and poleaxe
    then: { extraDamage: d4 }
  blood-rage:
    when: { attacker: { trait: berserk, hp: 50% or less } } # naming a trait invents it
    then: { dieStep: 1 }
sides:
  - name: Templar
    fighters:
      - { name: Templar, level: 2, hp: 12, armour: mail, weapon: mace, shield: buckler }
  - name: Raider
    fighters:
      - { name: Raider, level: 2, hp: 12, armour: mail, weapon: battle-axe, traits: [berserk] }
