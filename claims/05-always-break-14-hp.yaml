name: 'Claim 5: Always break the shield, at 14 hit points each'
sides:
  - name: Shield
    fighters:
      - { name: Aldous, armour: gambeson, weapon: sword, shield: shield, hp: 14 }
  - name: Greatsword
    fighters:
      - { name: Berta, armour: mail, weapon: greatsword, hp: 14, tactics: { shieldBreak: always } }
expect:
  wins: { Greatsword: 22.6% to 22.7% }
