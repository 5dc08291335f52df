name: 'Claim 5: Never break the shield, at 6 hit points each'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield, hp: 6 }
  - name: Greatsword
    fighters:
      - { name: Berta, armour: mail, weapon: greatsword, hp: 6, tactics: { shieldBreak: never } }
expect:
  wins: { Greatsword: 30.0% to 30.1% }
