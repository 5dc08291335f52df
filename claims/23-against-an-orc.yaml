# A wound takes a margin of 12 over condition 4 and morale 8: the orc, at +1, must roll 12 against 1.
name: 'Claim 23: The first round against an orc'
system: degrees
maxRounds: 1
sides:
  - name: Fighter
    fighters:
      - { class: fighter }
  - name: Orc
    fighters:
      - { class: orc }
expect:
  measures:
    flesh-wounds: { Fighter: 0.0069444444 }
    serious-wounds: { Fighter: 0 }
    mortal-wounds: { Fighter: 0 }
  deaths: { Fighter: 0 }
