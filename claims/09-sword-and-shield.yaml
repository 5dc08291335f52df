name: 'Claim 9: Sword and shield against a swordsman'
rules: { weapon-initiative: true }
sides:
  - name: Hero
    fighters:
      - { armour: mail, weapon: sword, shield: shield }
  - name: Foe
    fighters:
      - { armour: mail, weapon: sword, shield: shield }
expect:
  deaths: { Hero: 0.502 to 0.503 }
