name: 'Claim 8: A novice against a dragon'
sides:
  - name: Novice
    fighters:
      - { armour: mail, weapon: sword, shield: shield }
  - name: Dragon
    fighters:
      - { name: Dragon, hd: 10, hp: 45, ac: 2, size: dragon, attacks: [1d20] }
expect:
  wins: { Novice: 0.000060% to 0.000061% }
