name: 'Claim 24: Two fighters with no armour, under degrees'
system: degrees
sides:
  - name: Red
    fighters:
      - { class: fighter }
  - name: Blue
    fighters:
      - { class: fighter }
expect:
  rounds: 7.8 to 8.1
  measures:
    ended-by-flight: 43% to 48%
    ended-by-death: 27% to 31%
    ended-by-mortal-wound: 22% to 26%
    ended-by-collapse: 1.1% to 2.2%
