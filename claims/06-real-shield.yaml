# The ogre hits 19 times in 20, and a d8 beats a d6 in 27 ways of 48.
name: "Claim 6: An ogre's blow on a shield"
maxRounds: 1
sides:
  - name: Ogre
    fighters:
      - { name: Ogre, hd: 4, hp: 100, size: ogre, weapon: club, attackBonus: 20 }
  - name: Target
    fighters:
      - { hp: 1, shield: shield }
expect:
  wins: { Ogre: 0.534375 }
  noRows:
    only a 7 or an 8 passes a shield roll of 6: >-
      select count(*) from blows join rolls using (combat)
      where attacker = 0 and rule = 'shield-soak' and value = 6 and not critical
      having count(*) = 0 or bool_or((dealt > 0) <> (rolled in (7, 8)))
