name: 'Claim 2: One shield against two in mail'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield }
  - name: Pair
    fighters:
      - { name: Berta, armour: mail, weapon: greatsword }
      - { name: Conn, armour: mail, weapon: sword }
expect:
  wins: { Shield: 27.1% to 27.2% }
