name: 'Claim 4: The greatsword in plate at level 2'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield }
  - name: Greatsword
    fighters:
      - { name: Berta, armour: plate, weapon: greatsword, level: 2 }
expect:
  wins: { Greatsword: 67.8% to 67.9% }
