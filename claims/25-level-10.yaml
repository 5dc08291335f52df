# Levels stop at 4, so this carries on their +1 to skill and condition.
name: 'Claim 25: Level 1 against the like of level 10'
system: degrees
sides:
  - name: Novice
    fighters:
      - { class: fighter }
  - name: Veteran
    fighters:
      - { class: fighter, skill: 9, condition: 13 }
expect:
  wins: { Novice: 0.0% to 0.1% }
