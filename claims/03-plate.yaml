name: 'Claim 3: The greatsword in plate'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield }
  - name: Greatsword
    fighters:
      - { name: Berta, armour: plate, weapon: greatsword }
expect:
  wins: { Shield: 56.5% to 56.6%, Greatsword: 42.5% to 42.6% }
