version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [lessons.csv, faq.csv]

conversations:
  - name: a word that the whole business shares picks no entry
    turns:
      - user: My son is 13. Is he old enough for a lesson?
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
