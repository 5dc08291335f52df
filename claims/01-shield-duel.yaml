name: 'Claim 1: Shield against greatsword'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield }
  - name: Greatsword
    fighters:
      - { name: Berta, armour: mail, weapon: greatsword }
expect:
  wins: { Shield: 68.9% to 69.0%, Greatsword: 30.0% to 30.1% }
