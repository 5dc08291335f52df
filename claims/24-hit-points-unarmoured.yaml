name: 'Claim 24: Two fighters with no armour, under hit points'
sides:
  - name: Red
    fighters:
      - { weapon: sword }
  - name: Blue
    fighters:
      - { weapon: sword }
expect:
  rounds: 2.72 to 2.73
