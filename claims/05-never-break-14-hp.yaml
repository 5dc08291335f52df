name: 'Claim 5: Never break the shield, at 14 hit points each'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield, hp: 14 }
  - name: Greatsword
    fighters:
      - { name: Berta, armour: mail, weapon: greatsword, hp: 14, tactics: { shieldBreak: never } }
expect:
  wins: { Greatsword: 21.7% to 21.8% }
