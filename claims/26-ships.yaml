name: 'Claim 26: A raider against a trader'
system: ships
sides:
  - name: Raider
    fighters:
      - { skill: 3 }
  - name: Trader
    fighters:
      - { skill: 1, repair: 4, tactics: { stance: evade-when-damaged } }
expect:
  draws: 22.0% to 22.1%
  wins: { Raider: 45.6% to 45.7%, Trader: 32.2% to 32.3% }
  unresolved: never
  deaths: { Raider: 0, Trader: 0 }
  noRows:
    every duel ends in escape, boarding or a crash: >-
      select combat from combats
      except select combat from measures where measure in ('escaped', 'boarded', 'crashed') and value > 0
