name: 'Claim 25: Level 1 against level 2'
system: degrees
sides:
  - name: Novice
    fighters:
      - { class: fighter }
  - name: Veteran
    fighters:
      - { class: fighter, level: 2 }
expect:
  wins: { Novice: 21% to 25% }
