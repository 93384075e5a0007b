version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [lessons.csv, faq.csv]

conversations:
  - name: a word that the whole business shares picks no entry
    turns:
      - user: Could my grandson have a lesson, or is it adults only?
        says: from the age of 11
        never_says: online

  - name: an entry is found by what its answer is about
    turns:
      - user: Does it go ahead when it's pouring?
        says: wet weather

  - name: a question that none answers gets none
    turns:
      - user: Are you taking on apprentices?
        never_says: FAQ

  - name: a question about the rows is left to them
    turns:
      - user: How much is the honey extraction lesson?
        says: £45
        never_says: FAQ

  - name: a child's age leaves what they may do, and is no time
    turns:
      - user: My daughter is 12. Is she old enough for the hive inspection lesson?
        says: "14"
      - user: Oh. What can she do at 12?
        says: Honey extraction lesson
        never_says: Hive inspection lesson
        belief: {apiary: {time: null}}

  - name: to ask what there is gets the list
    turns:
      - user: I'd love to keep bees. What lessons do you do?
        says: [Hive inspection lesson, Honey extraction lesson]
        never_says: FAQ
