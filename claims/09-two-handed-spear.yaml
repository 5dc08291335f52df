name: 'Claim 9: A spear in two hands against a swordsman'
rules: { weapon-initiative: true }
sides:
  - name: Hero
    fighters:
      - { armour: mail, weapon: spear, grip: two-handed }
  - name: Foe
    fighters:
      - { armour: mail, weapon: sword, shield: shield }
expect:
  deaths: { Hero: 0.752 to 0.753 }
