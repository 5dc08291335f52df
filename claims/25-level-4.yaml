name: 'Claim 25: Level 1 against level 4'
system: degrees
sides:
  - name: Novice
    fighters:
      - { class: fighter }
  - name: Veteran
    fighters:
      - { class: fighter, level: 4 }
expect:
  wins: { Novice: 0.3% to 1.1% }
