# Passing a shield roll of 6 takes 7 damage, as felling this target does: 19/20 × 2/8.
name: "Claim 6: An ogre's blow of 7 or more"
maxRounds: 1
sides:
  - name: Ogre
    fighters:
      - { name: Ogre, hd: 4, hp: 100, size: ogre, weapon: club, attackBonus: 20 }
  - name: Target
    fighters:
      - { hp: 7 }
expect:
  wins: { Ogre: 0.2375 }
