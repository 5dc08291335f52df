name: 'Claim 9: Spear and shield against a swordsman'
rules: { weapon-initiative: true }
sides:
  - name: Hero
    fighters:
      - { armour: mail, weapon: spear, shield: shield }
  - name: Foe
    fighters:
      - { armour: mail, weapon: sword, shield: shield }
expect:
  deaths: { Hero: 0.494 to 0.495 }
