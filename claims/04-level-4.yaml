name: 'Claim 4: The greatsword in plate at level 4'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield }
  - name: Greatsword
    fighters:
      - { name: Berta, armour: plate, weapon: greatsword, level: 4 }
expect:
  wins: { Greatsword: 93.1% to 93.2% }
