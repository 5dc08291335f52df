# A ruleset file holds what all of a group's scenarios share: rules, gear and named fighters.
name: Our table
extends: soak
rules:
  variable-damage: true # each weapon rolls its own dice
weapons:
  flail: { like: mace, damage: 1d8, gold: 8 } # to any rule about maces, it is one
  dagger: { damage: 1d6 } # a built-in row keeps all that is not given here
armours:
  brigandine: { like: mail, ac: 6, gold: 30 }
houseRules:
  crushing-blows:
    when: { weapon: mace, defender: { armour: [mail, plate] } }
    then: { toHit: 2 }
templates:
  watchman: { armour: brigandine, weapon: flail, shield: shield }
