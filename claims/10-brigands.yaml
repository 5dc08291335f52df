name: 'Claim 10: Three in mail against three brigands'
sides:
  - name: Party
    fighters:
      - { count: 3, armour: mail, weapon: sword, shield: shield }
  - name: Brigands
    fighters:
      - { name: Brigand, count: 3, weapon: club }
expect:
  wins: { Party: 99% to 100% }
  deaths: { Party: 0.15 to 0.19 }
