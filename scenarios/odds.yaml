# yaml-language-server: $schema=../schema/scenario.schema.json
# Can a few good troops in high spirits hold off twice their number?
name: Guards against the levy
system: odds
sides:
  - name: Crown
    fighters:
      - { name: The Guard, strength: 60, quality: 1.5, grade: 4 }
  - name: Rebels
    fighters:
      - { name: The Levy, strength: 120 }
