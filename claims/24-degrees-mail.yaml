name: 'Claim 24: Two fighters in mail, under degrees'
system: degrees
sides:
  - name: Red
    fighters:
      - { class: fighter, armour: mail }
  - name: Blue
    fighters:
      - { class: fighter, armour: mail }
expect:
  rounds: 9.0 to 9.4
  measures:
    ended-by-flight: 57% to 62%
    ended-by-death: 28% to 32%
    ended-by-mortal-wound: 8% to 12%
    ended-by-collapse: 0.0% to 0.6%
