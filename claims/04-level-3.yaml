name: 'Claim 4: The greatsword in plate at level 3'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield }
  - name: Greatsword
    fighters:
      - { name: Berta, armour: plate, weapon: greatsword, level: 3 }
expect:
  wins: { Greatsword: 84.1% to 84.2% }
