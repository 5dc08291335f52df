name: 'Claim 24: Two fighters in mail, under hit points'
sides:
  - name: Red
    fighters:
      - { weapon: sword, armour: mail }
  - name: Blue
    fighters:
      - { weapon: sword, armour: mail }
expect:
  rounds: 4.03 to 4.04
