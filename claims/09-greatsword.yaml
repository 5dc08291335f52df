name: 'Claim 9: A greatsword against a swordsman'
rules: { weapon-initiative: true }
sides:
  - name: Hero
    fighters:
      - { armour: mail, weapon: greatsword }
  - name: Foe
    fighters:
      - { armour: mail, weapon: sword, shield: shield }
expect:
  deaths: { Hero: 0.758 to 0.759 }
