# yaml-language-server: $schema=../schema/scenario.schema.json
# A halberd can cut, for a two-handed weapon's damage, or thrust, to strike as early as a spear.
# Run this, change thrust to cut, and run it again.
name: Halberd against sword and shield
rules:
  weapon-initiative: true # a spear adds 2 to initiative, and any other two-handed weapon 1
  individual-d6: { ties: reroll } # so nobody strikes at the same moment
sides:
  - name: Halberd
    fighters:
      - name: Ulrich
        armour: mail
        weapon: halberd
        tactics: { halberd: thrust, shieldBreak: unless-lethal }
  - name: Sword
    fighters:
      - { name: Isolde, armour: gambeson, weapon: sword, shield: shield }
