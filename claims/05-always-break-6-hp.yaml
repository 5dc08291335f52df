name: 'Claim 5: Always break the shield, at 6 hit points each'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield, hp: 6 }
  - name: Greatsword
    fighters:
      - { name: Berta, armour: mail, weapon: greatsword, hp: 6, tactics: { shieldBreak: always } }
expect:
  wins: { Greatsword: 25.5% to 25.6% }
